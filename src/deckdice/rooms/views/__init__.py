"""What each device is sent. Pure: these read a snapshot and change nothing."""
