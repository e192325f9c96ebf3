"""What a match is and how it changes. It is pure: no storage, asyncio or clock."""
