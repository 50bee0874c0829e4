"""The HTTP and WebSocket edge, and the built client."""
