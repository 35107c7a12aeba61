"""With Sword Heavy in Hand, by Kienna Shaw."""
