#include "supervisor/mw-channel.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

/* Room for one descriptor beside a message, aligned as the kernel wants it. */
typedef union
{
  char bytes[CMSG_SPACE (sizeof (int))];
  struct cmsghdr header;
} Enclosure;

bool
mw_channel_send (int channel, const MwMessage *message, int fd)
{
  struct iovec body = { (void *) message, sizeof *message };
  struct msghdr packet = { .msg_iov = &body, .msg_iovlen = 1 };
  Enclosure enclosure = { 0 };

  if (fd >= 0)
    {
      packet.msg_control = &enclosure;
      packet.msg_controllen = sizeof enclosure;
      enclosure.header.cmsg_len = CMSG_LEN (sizeof fd);
      enclosure.header.cmsg_level = SOL_SOCKET;
      enclosure.header.cmsg_type = SCM_RIGHTS;
      memcpy (CMSG_DATA (&enclosure.header), &fd, sizeof fd);
    }
  return sendmsg (channel, &packet, MSG_NOSIGNAL) == sizeof *message;
}

bool
mw_channel_receive (int channel, MwMessage *message, int *fd)
{
  struct iovec body = { message, sizeof *message };
  Enclosure enclosure = { 0 };
  struct msghdr packet = {
    .msg_iov = &body, .msg_iovlen = 1, .msg_control = &enclosure, .msg_controllen = sizeof enclosure
  };
  ssize_t size;

  do
    size = recvmsg (channel, &packet, MSG_CMSG_CLOEXEC);
  while (size < 0 && errno == EINTR);

  *fd = -1;
  if (size > 0 && enclosure.header.cmsg_type == SCM_RIGHTS)
    memcpy (fd, CMSG_DATA (&enclosure.header), sizeof *fd);
  return size == sizeof *message;
}
