import os
import platform
import subprocess
import sys

print(
    f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores", flush=True
)
# Each in a process of its own, so that none finds a cache that another has warmed.
for benchmark in (
    "boards",
    "latency codenames",
    "latency codenames grid=5x5",
    "latency codenames cards=words",
    "latency codenames cards=mixed",
    "latency codinca",
    "memory",
    "languages",
    "codinca_players 100 --others 0",
    "codenames.speed",
    "load",
    "scale",
    "results",
    "recaps",
    "uploads",
    "packs",
):
    subprocess.run([sys.executable, "-m", *f"benchmarks.{benchmark}".split()], check=True)
