"""What the tests of answers share."""
from pathlib import Path

from harness import Case


class Verifying(Case):
    def make_maze(self, seed):
        """Returns the rows of a maze with loops, which is in the file "maze"."""
        self.cli('generate', '--algorithm', ['prim', 'wilson', 'backtracker'][seed % 3], '--rows', 7 + seed % 3 * 2,
                 '--columns', 9 + seed % 4, '--loops', seed % 3 * 40, '--seed', seed, '-o', 'maze')
        return [line.replace(' ', '') for line in Path('maze').read_text().splitlines()[2:]]

    def find_path(self, *options):
        return [tuple(cell) for cell in self.rows('solve', '--path', 'maze', *options)[0]['path']]

    def verify(self, answers, *options, maze='maze'):
        names = [self.write(f'answer-{i}', answer) for i, answer in enumerate(answers)]
        return self.rows('verify', maze, *names, *options, status=None)

    def expect(self, cases, *options):
        """Each case has an answer, the verdicts that it may get, and one more thing: its moves if it is valid, else
        the move of its fault or a part of the message. None stands for any."""
        failures = []
        for (answer, verdicts, detail), row in zip(cases, self.verify([case[0] for case in cases], *options),
                                                   strict=True):
            fault = row['fault'] or {}
            holds = (detail in fault.get('message', '') if isinstance(detail, str)
                     else detail in (None, row['moves'] if verdicts == 'valid' else fault.get('move')))
            if not holds or row['verdict'] not in verdicts.split():
                failures.append(f'{answer[:700]}\nis not {verdicts}, {detail}: {row}\n')
        self.assertFalse(failures, Path('maze').read_text() + '\n'.join(failures[:4]))
