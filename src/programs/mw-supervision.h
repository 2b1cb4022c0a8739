/* Starting a supervisor, in the sandbox or without it, and holding the lines to it. */
#pragma once

#include "programs/mw-limits.h"

typedef struct
{
  int channel;
  int output; /* these two never block */
  int errors;
  char *temporary; /* the scratch space, where there is no sandbox to hold it */
  char *folder;    /* the program's own, by the path that the program knows */
} MwSupervision;

/* What the supervisor is to run. All but the first two may be left zero. */
typedef struct
{
  GStrv words;
  const MwLimits *limits;
  GStrv settings;           /* of the environment, as NAME=VALUE */
  const char *const *names; /* of files that will be put in its scratch space, if any may be absolute */
  guint64 given_size;       /* of all that will be put there */
  gboolean is_conversation; /* it is a mouse, or the like */
  const char *own_setting;  /* one more, for this run alone */
  gboolean has_terminal;    /* for its output, so that each line comes as soon as it is printed */
} MwCommandLine;

/* The program will read from @input, which is borrowed. Sets *@scratch to the open scratch space. */
MwSupervision *mw_supervision_start (const MwCommandLine *command, int input, int *scratch, GError **error);

/* The supervisor stops the program, if that still runs. */
void mw_supervision_free (MwSupervision *supervision);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSupervision, mw_supervision_free)
