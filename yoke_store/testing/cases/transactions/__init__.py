"""What `lock` and `snapshot` add."""
