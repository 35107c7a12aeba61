"""What nodes share through Redis. Without it they carry on, less well."""
