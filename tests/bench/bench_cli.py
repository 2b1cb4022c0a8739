"""Whole processes, loading included: CPU time and peak memory. Usage: bench_cli.py BASELINE"""
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile

from harness import CLI

BASELINE = os.path.abspath(sys.argv[1])
RUNS = 5


def measure(*command, stdin=os.devnull):
    """Returns the CPU seconds, the peak bytes and the output."""
    with open(stdin) as source:
        process = subprocess.Popen(list(map(str, command)), stdin=source, stdout=subprocess.PIPE, text=True)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 1), command
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024, output


def generate(side, loops=0):
    return measure(CLI, 'generate', '--rows', side, '--columns', side, '--loops', loops, '--seed', 1,
                   '--output-format', 'grid', '-o', 'maze')[0]


def scatter(side):
    """A field in which a quarter of the cells are wall, with its corners cleared."""
    chance, cells = random.Random(1), b'#' * 64 + b'.' * 192
    with open('maze', 'wb') as maze:
        for row in range(side):
            line = bytearray(chance.randbytes(side).translate(cells))
            if row < 5:
                line[:5] = b'.....' if row > 0 else b'S....'
            if row >= side - 5:
                line[-5:] = b'.....' if row < side - 1 else b'....G'
            maze.write(line + b'\n')


def race(name, side, solver):
    pairs = [(measure(BASELINE, side, stdin='maze'), measure(CLI, 'solve', '--json', '--solver', solver, 'maze'))
             for _ in range(RUNS)]
    base, ours = pairs[-1]
    assert json.loads(ours[2])['moves'] == int(base[2])
    print(f'{name} {side}², {solver}: {statistics.median(ours[0] for _, ours in pairs):.3f} s, '
          f'{statistics.median(base[0] / ours[0] for base, ours in pairs):.1f}× the baseline, '
          f'{ours[1] / side ** 2:.2f} bytes a cell', flush=True)


def race_costs(side):
    """The baseline knows no costs, so this is a time alone."""
    measure(CLI, 'generate', '--algorithm', 'empty', '--costs', '--rows', side, '--columns', side, '--seed', 1,
            '-o', 'maze')
    runs = [measure(CLI, 'solve', '--json', '--solver', 'dijkstra', 'maze') for _ in range(RUNS)]
    print(f'costs {side}², dijkstra: {statistics.median(run[0] for run in runs):.3f} s, '
          f'{runs[0][1] / side ** 2:.2f} bytes a cell', flush=True)


def race_trace():
    generate(151)
    ratios = []
    for _ in range(RUNS):
        ours = measure(CLI, 'trace', '--solver', 'right-hand', '--to', 10000, 'maze', '-o', 'trace')[0]
        ratios.append(ours / measure('dd', 'if=trace', 'of=copy', 'bs=1M', 'status=none')[0])
        size = os.path.getsize('trace')
        os.remove('trace')
        os.remove('copy')
    print(f'trace of {size / 1e6:.0f} MB: {statistics.median(ratios):.2f}× the time of dd', flush=True)


def show_growth():
    costs = {}
    for side in (2001, 6327):
        generate(side, 10)
        for line in measure(CLI, 'compare', '--json', '--rule', 'octile', 'maze')[2].splitlines():
            row = json.loads(line)
            seconds, peak, _ = measure(CLI, 'solve', '-q', '--rule', 'octile', '--solver', row['solver'], 'maze')
            costs.setdefault(row['solver'], []).append((row['steps'], seconds, peak))
    # Only the smaller maze is within the limit of turning.
    for solver, (small, large) in (item for item in costs.items() if len(item[1]) == 2):
        print('ten times the cells, {}: {:.1f}× the steps, {:.1f}× the time, {:.1f}× the memory'
              .format(solver, *(after / before for before, after in zip(small, large))), flush=True)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    print(f'generate 8001²: {generate(8001):.2f} s')
    race('backtracker', 8001, 'bfs')
    generate(8001, 100)
    race('braided', 8001, 'bfs')
    scatter(4001)
    race('field', 4001, 'bfs')
    race('field', 4001, 'astar')
    race_costs(4001)
    race_trace()
    show_growth()
    generate(30000)
    print('backtracker 30000², bfs: {:.1f} s, {:,} bytes'.format(*measure(CLI, 'solve', '-q', 'maze')))
