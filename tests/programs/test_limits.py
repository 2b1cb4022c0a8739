"""A run has what its author had, and one program's accident harms no other."""
import os
import shutil
import subprocess
import tempfile
import unittest

from grading import HAS_JAVA, RIGHT, RIGHT_IN_C, Grading, in_java
from harness import CLI, HAS_SANDBOX, main

IS_ROOT = os.getuid() == 0
FORKS = '''import os, time
count = 0
try:
    while count < 600 and (os.fork() or time.sleep(9) or os._exit(0)):
        count += 1
except OSError:
    assert 200 < count < 256
    time.sleep(0.5)
'''


def in_c(body):
    return '#include <signal.h>\n#include <stdlib.h>\n' + RIGHT_IN_C.replace('; }', f'; fflush(stdout); {body} }}')


class Limits(Grading):
    def test_a_status_is_no_signal(self):
        self.judge({'status.c': (in_c('return 137;'), 'valid', ''),
                    'signal.c': (in_c('raise(9);'), 'crashed', 'Killed')})

    def test_time_is_that_of_the_processor(self):
        self.judge({'pauses.py': ('import time\ntime.sleep(1.5)\n' + RIGHT, 'valid', ''),
                    'spins.py': ('while True: pass', 'timed-out', 'processor'),
                    'child.py': ('import os\nos.system("while :; do :; done")', 'timed-out', 'processor'),
                    'sleeps.py': ('import time\ntime.sleep(99)', 'timed-out', 'after 6 s')}, '--timeout', 1)

    def test_memory_is_what_is_used(self):
        # Meson sets this, which makes malloc fill all that it returns. Without the sandbox, programs would get it.
        self.environment.pop('MALLOC_PERTURB_', None)
        cases = {'sparse.c': (in_c('return !malloc(1L << 30);').replace('int main', 'char a[1 << 30]; int main'),
                              'valid', ''),
                 'hungry.py': (RIGHT + 'a = b"x" * (250 << 20)', 'crashed', '--memory')}
        if HAS_JAVA:
            cases['jo.java'] = (in_java('System.out.println(new byte[190 << 20].length > 0 ? "EES" : "");'),
                                'valid', '')
        self.judge(cases, '--memory', 200)

    def test_address_sanitizer(self):
        self.judge({'clean.c': (in_c('malloc(9);'), 'valid', ''),
                    'beyond.c': (in_c('return ((char *) malloc(1))[5];'), 'crashed', 'heap-buffer-overflow')},
                   '--build', 'cc -fsanitize=address {file}')

    def test_runs_share_no_file(self):
        self.write('class/a/main.py', 'assert open("log").read() == ""\nopen("log", "a").write("x")\n' + RIGHT)
        os.chmod(self.write('class/a/log', ''), 0o755)
        self.cli('grade', 'class', 'maze', shutil.copy('maze', 'again'), *self.sandbox)

    @unittest.skipUnless(HAS_SANDBOX, 'bubblewrap cannot start')
    def test_accidents(self):
        self.judge({'fills.py': ('for n in range(999): open(str(n), "w").write("x" * 2 ** 20)',
                                 'too-much-output', '256'),
                    'empties.py': ('for n in range(10 ** 9): open(str(n), "w")', 'too-much-output', 'scratch'),
                    'forks.py': (FORKS + RIGHT, 'valid', ''), 'forks-too.py': (FORKS + RIGHT, 'valid', ''),
                    'devices.py': ('import multiprocessing, os\nmultiprocessing.Lock()\nopen("/dev/null", "w")\n'
                                   'assert os.getuid() != 0\nopen("/dev/stdin").read()\n'
                                   'open("/dev/stdout", "w").write("EES")', 'valid', '')})

    @unittest.skipUnless(HAS_SANDBOX and os.access('/opt', os.W_OK), 'nothing can be put among the system folders')
    def test_the_class_is_hidden_wherever_it_lies(self):
        with tempfile.TemporaryDirectory(dir='/opt') as top:
            os.chmod(top, 0o755)
            secrets = [self.write(f'{top}/{name}', RIGHT) for name in ('class/a.py', 'b.py', 'c/main.py')]
            for name in ('b.py', 'c'):
                os.symlink(f'{top}/{name}', f'{top}/class/{name}')
            self.write(f'{top}/class/pry.py', f'for path in {secrets}:\n    try: assert not open(path).read()\n'
                       '    except OSError: pass\n' + RIGHT)
            os.symlink(f'{top}/class', 'class')
            self.cli('grade', 'class', 'maze')
            self.cli('grade', 'class', 'maze', '--library', top)

    @unittest.skipUnless(HAS_SANDBOX, 'bubblewrap cannot start')
    def test_a_temporary_folder_that_cannot_be_used(self):
        self.write('class/a.c', RIGHT_IN_C)
        for mount, option, cause in (('size=4k', '', 'No space'), ('noexec', '--no-sandbox', 'noexec')):
            done = subprocess.run(['unshare', '-m' if IS_ROOT else '-rm', 'sh', '-c',
                                   f'mount -t tmpfs -o {mount} none scratch && "$0" grade class maze {option}', CLI],
                                  env=self.environment, capture_output=True, text=True)
            if done.returncode != 1 and not IS_ROOT:
                self.skipTest('no folder can be mounted')
            self.assertRegex(done.stdout, f'(?s)not-run  0 to 1.*{cause}.*TMPDIR', done.stderr)

    def test_apparmor_is_named_with_its_remedy(self):
        self.write('class/a.py', RIGHT)
        os.chmod(self.write('bwrap', '#!/bin/sh\necho "bwrap: loopback: Failed RTM_NEWADDR" >&2\nexit 1\n'), 0o755)
        self.cli('grade', 'class', 'maze', status=2, env={'PATH': os.getcwd()})
        self.assertIn('bwrap-userns-restrict', self.errors)
        self.assertNotIn('--no-sandbox', self.errors)


main()
