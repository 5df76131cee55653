"""What `dungeon mark` costs for a class and for one ten times as large. It needs Linux.

Usage: python3 benches/marking.py target/release/dungeon
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RIGHT = (Path(__file__).parent.parent / "docs/course/solved/rolling.py").read_text()
WITH_A_SLIP = RIGHT.replace("max(1,", "max(0,")


def cost(count: int) -> tuple[float, float, float]:
    """The seconds on the clock and on the processors, and the most MiB that the command itself held."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in").mkdir()
        for number in range(count):
            file = Path(folder, "in", f"student_{number}_{number}_hw.py")
            file.write_text(RIGHT if number % 5 else WITH_A_SLIP)
        command = [os.path.abspath(sys.argv[1]), "mark", "in", "--csv=m.csv", "--feedback=out"]
        start, peak = os.times(), 0
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                status = Path(f"/proc/{process.pid}/status").read_text()
                peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
                time.sleep(0.01)
        assert process.returncode == 0
        assert len(Path(folder, "m.csv").read_text().splitlines()) == 1 + count
        end = os.times()
        used = end.children_user + end.children_system - start.children_user - start.children_system
        return end.elapsed - start.elapsed, used, peak / 1024


small, large = cost(30), cost(300)
print("| | 30 students | 300 | ratio |\n|---|--:|--:|--:|")
for unit, few, many in zip(["seconds", "processor seconds", "MiB"], small, large, strict=True):
    print(f"| {unit} | {few:.1f} | {many:.1f} | {many / few:.2f} |")
