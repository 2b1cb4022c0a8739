"""grade beside a bare shell loop, the commands a second of a mouse, and verify on pictures that match no maze."""
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

from harness import CLI, MAZES

STUDENT = r'''#include <stdio.h>
char m[99][99];
int walk(int r, int c) {
  if (r < 0 || c < 0 || (m[r][c] != '.' && m[r][c] != 'S' && m[r][c] != 'G')) return 0;
  int found = m[r][c] == 'G';
  m[r][c] = '*';
  if (found || walk(r - 1, c) || walk(r, c + 1) || walk(r + 1, c) || walk(r, c - 1)) return 1;
  m[r][c] = '.';
  return 0;
}
int main(void) {
  int n = 0;
  while (scanf("%98s", m[n]) == 1) n++;
  m[1][0] = 'S';
  m[n - 2][n - 1] = 'G';
  walk(1, 0);
  for (int r = 0; r < n; r++) puts(m[r]);
}
'''
MOUSE = r'''#include <stdio.h>
int main(void) {
  char reply[32];
  while (puts("wallLeft") >= 0 && fflush(stdout) == 0 && fgets(reply, sizeof reply, stdin)) continue;
}
'''
LOOP = 'for s in class/*.c; do cc -o program $s; for m in mazes/*; do ./program $m <$m >out; done; done'


def run(*command):
    """Returns the seconds by the clock, and the output."""
    began = time.monotonic()
    output = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, text=True).stdout
    return time.monotonic() - began, output


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.mkdir('class')
    os.mkdir('mazes')
    for number in range(60):
        Path(f'class/{number}.c').write_text(STUDENT)
    for number in range(10):
        run(CLI, 'generate', '--seed', number, '--output-format', 'grid', '-o', f'mazes/{number}')
    for _ in range(3):
        (bare, _), (ours, marks) = run('sh', '-c', LOOP), run(CLI, 'grade', 'class', 'mazes', '--json')
        assert marks.count('"valid"') == 600
        print(f'60 programs on 10 mazes: {ours:.1f} s, {ours / bare:.2f}× the shell loop', flush=True)

    Path('mouse.c').write_text(MOUSE)
    row = json.loads(run(CLI, 'mouse', 'mouse.c', MAZES / 'micromouse.txt', '--timeout', 3, '--json')[1])
    print(f'a mouse in C: {row["commands"] // 3:,} commands a second')

    for count in (100, 1000):
        for name, seed in (('asked', 1), ('others', 99999)):
            run(CLI, 'generate', '--rows', 41, '--columns', 41, '--count', count, '--seed', seed,
                '--output-format', 'digits', '-o', name)
        Path('answer').write_text(run(CLI, 'solve', 'others')[1].replace('Maze', ''))
        print(f'{count} mazes against pictures of others: {run(CLI, "verify", "asked", "answer")[0]:.2f} s')
