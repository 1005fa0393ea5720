"""What each command and simple button does, one module for each subject."""
