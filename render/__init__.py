"""Views and events in, pictures and sentences out."""
