"""The built-in sensors and triggers."""
