/* Writing down what a mouse does, as the script for mw_mouse_replay. */
#pragma once

#include "mice/mw-mouse-replay.h"

/* Past this many actions only the steps are kept, and past twice as many nothing. */
#define MW_MAX_ACTIONS (1 << 21)

/* The walls that it has seen, those that it believes in, its colours and its texts. */
#define MW_N_DRAWINGS 4

/* Anyone may read it. */
typedef struct
{
  GArray *actions; /* of MwMouseAction */
  guint n_steps;   /* among those */
  GHashTable
      *drawn[MW_N_DRAWINGS]; /* from a cell to the place, from 1, of the action that is in force there */
} MwRecording;

MwRecording *mw_recording_new (void);
void mw_recording_free (MwRecording *recording);

/* @text may be longer than an action holds. */
void mw_recording_add (MwRecording *recording, MwMouseAction action, const char *text);
GBytes *mw_recording_dup_script (const MwRecording *recording);
