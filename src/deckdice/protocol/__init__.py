"""The part of the API that needs no network, which the server and the static site both answer with."""
