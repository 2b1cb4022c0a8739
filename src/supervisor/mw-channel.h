/* What Mazewalk and the supervisor of a program say to each other, over a socket:
 *
 *   supervisor  SCRATCH, with the open folder in which the program may write
 *   Mazewalk    GO, with the orders, once it has put the program's files there
 *   supervisor  WATCH, with the descriptor that tells of the program's system calls, if that was ordered
 *   supervisor  END, when nothing of the program is left
 *
 * To stop the program, Mazewalk shuts its side of the socket. So a program also stops if Mazewalk dies. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The supervisor's end of the socket. */
#define MW_CHANNEL_FD 3

/* In the sandbox, root's programs are run as this user and group, which own nothing. */
#define MW_NOBODY 65534

#define MW_MAX_PROCESSES 256

typedef enum
{
  MW_ENDING_EXIT,
  MW_ENDING_SIGNAL,
  MW_ENDING_UNSTARTED, /* the command could not be executed */
  MW_ENDING_MEMORY,    /* this and the rest say why it was stopped */
  MW_ENDING_PROCESSOR,
  MW_ENDING_CLOCK,
  MW_ENDING_OUTPUT,
  MW_ENDING_SCRATCH,
  MW_ENDING_QUESTION,  /* it keeps asking for what we cannot type */
  MW_ENDING_DISMISSED, /* its partner has heard enough */
} MwEnding;

typedef struct
{
  double seconds;     /* of processor time, for all its processes together */
  uint64_t memory;    /* in bytes, likewise */
  uint64_t file_size; /* of each file that it writes */
  bool is_watched;
} MwOrders;

typedef enum
{
  MW_MESSAGE_SCRATCH,
  MW_MESSAGE_GO,
  MW_MESSAGE_WATCH,
  MW_MESSAGE_END,
} MwMessageType;

typedef struct
{
  MwMessageType type;
  MwEnding ending;
  int code; /* the exit status, the signal, or the errno of MW_ENDING_UNSTARTED */
  MwOrders orders;
} MwMessage;

/* Sends @message, and with it a copy of @fd unless that is -1. */
bool mw_channel_send (int channel, const MwMessage *message, int fd);

/* Waits for a message, and sets *@fd to the descriptor that came with it, or to -1. Returns false if the
 * other side has gone. */
bool mw_channel_receive (int channel, MwMessage *message, int *fd);
