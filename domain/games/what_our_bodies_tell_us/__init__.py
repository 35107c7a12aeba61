"""What Our Bodies Tell Us, by Caitlynn Aura Belle."""
