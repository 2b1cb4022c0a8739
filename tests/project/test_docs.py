"""The manual is true."""
import os
import re
import subprocess

from harness import CLI, HAS_SANDBOX, ROOT, Case, main

PAGES = [ROOT / 'README.md', *sorted(ROOT.glob('docs/*.md'))]


class Docs(Case):
    def test_commands_print_what_is_shown(self):
        """In a console block, a line of … stands for any lines."""
        os.symlink(ROOT / 'data', 'data')
        environment = {**os.environ, 'PATH': f'{CLI.parent}:{os.environ["PATH"]}'}
        blocks = [block for page in PAGES for block in re.findall(r'```console\n(.*?)```', page.read_text(), re.S)]
        examples = [example for block in blocks for example in re.split(r'^\$ ', block, flags=re.M)[1:]]
        self.assertGreater(len(examples), 20)
        for example in examples:
            command, shown = example.split('\n', 1)
            if not HAS_SANDBOX:
                command = re.sub('cli (grade|mouse)', r'\g<0> --no-sandbox', command)
            printed = subprocess.run(command, shell=True, env=environment, stdout=subprocess.PIPE,
                                     stderr=subprocess.STDOUT, stdin=subprocess.DEVNULL, text=True).stdout
            if not re.fullmatch('(.*\n)*?'.join(map(re.escape, re.split(r'^…\n', shown, flags=re.M))), printed):
                with self.subTest(command):
                    self.assertEqual(printed, shown)

    def test_format_examples_load(self):
        examples = re.findall(r'```(entrance|digits|grid|costs|lines|movingai|code|box|underscores|shape)\n(.*?)```',
                              ''.join(page.read_text() for page in PAGES), re.S)
        self.assertEqual(len({name for name, _ in examples}), 10)
        for name, text in examples:
            self.assertEqual(self.rows('check', '--strict', '-', input=text)[0]['format'], name)

    def test_links(self):
        for page in PAGES:
            for name, anchor in re.findall(r'\]\(([^)#]*)#?([^)]*)\)', page.read_text()):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f'{page}: {name}')
                if anchor:
                    headings = re.findall(r'^#+ (.*)', target.read_text(), re.M)
                    self.assertIn(anchor, [heading.lower().replace(' ', '-') for heading in headings], page)

    def test_the_design_page_names_files_that_exist(self):
        files = [path.as_posix() for folder in ('src', 'tests', 'data', 'docs', 'po')
                 for path in (ROOT / folder).rglob('*')]
        for name in re.findall(r'`([\w/.-]+\.(?:c|h|py|ui|po|bash|build))`', (ROOT / 'docs/design.md').read_text()):
            self.assertTrue('NAME' in name or any(file.endswith('/' + name) for file in files), name)

    def test_manual_page_has_every_option(self):
        manual = (ROOT / 'data/mazewalk-cli.1').read_text().replace('\\-', '-')
        for command in re.findall(r'^  (\w+)  ', self.cli('--help'), re.M):
            self.assertIn(f'.SS {command}', manual)
            for option in re.findall(r'^  (?:-\w, )?(--[\w-]+)', self.cli(command, '--help'), re.M):
                self.assertIn(option, manual)

    def test_manual_pages_are_well_formed(self):
        for page in ROOT.glob('data/*.1'):
            done = subprocess.run(['groff', '-man', '-ww', '-z', '-Tutf8', page], capture_output=True, text=True)
            self.assertEqual((done.returncode, done.stderr), (0, ''))

    def test_completion(self):
        for words, expected in (('ver', 'verify'), ('trace --ev', '--every'), ('solve --solver bi', 'bidirectional'),
                                ('solve --solver = j', 'jps'), ('generate --shape h', 'hexagon')):
            script = (f'. "{ROOT}/data/mazewalk-cli.bash"; COMP_WORDS=("{CLI}" {words}); '
                      f'COMP_CWORD={len(words.split())}; _mazewalk_cli; echo "${{COMPREPLY[@]}}"')
            self.assertEqual(subprocess.check_output(['bash', '-c', script], text=True), expected + '\n')


main()
