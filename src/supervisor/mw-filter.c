/* The filter only tells what a program does. It forbids nothing, so nothing is lost if a program evades it.
 */

#include "supervisor/mw-filter.h"

#include <endian.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>

/* The filter's machine has words of 32 bits, and a descriptor is in the low one of its argument. */
#define FIRST_ARGUMENT (offsetof (struct seccomp_data, args) + (BYTE_ORDER == BIG_ENDIAN ? 4 : 0))

/* Its instructions. A jump says how many to skip if the word is @value, and how many if it is not. */
#define LOAD(offset) ((struct sock_filter) BPF_STMT (BPF_LD | BPF_W | BPF_ABS, offset))
#define JUMP(value, if_so, if_not)                                                                           \
  ((struct sock_filter) BPF_JUMP (BPF_JMP | BPF_JEQ | BPF_K, value, if_so, if_not))
#define RETURN(action) ((struct sock_filter) BPF_STMT (BPF_RET | BPF_K, action))

int
mw_filter_install (void)
{
  struct sock_filter code[2 * MW_N_FILE_CALLS + 6];
  unsigned short length = 0;

  code[length++] = LOAD (offsetof (struct seccomp_data, nr));
  for (size_t i = 0; i < MW_N_FILE_CALLS; i++)
    {
      code[length++] = JUMP (mw_file_calls[i].number, 0, 1);
      code[length++] = RETURN (SECCOMP_RET_USER_NOTIF);
    }
  code[length++] = JUMP (SYS_read, 0, 3);
  code[length++] = LOAD (FIRST_ARGUMENT);
  code[length++] = JUMP (STDIN_FILENO, 0, 1);
  code[length++] = RETURN (SECCOMP_RET_USER_NOTIF);
  code[length++] = RETURN (SECCOMP_RET_ALLOW);

  prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  return (int) syscall (SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER,
                        &(struct sock_fprog){ length, code });
}
