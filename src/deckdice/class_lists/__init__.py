"""Class lists as people type or paste them. Set-up, printing and the API share this one reader."""
