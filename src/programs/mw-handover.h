/* How one program is given its maze. It is found once, by mw-trial.h, and then serves for every maze. */
#pragma once

#include "programs/mw-program.h"

/* In a line that is typed, this stands for the name of the maze. */
#define MW_MAZE_WORD "{maze}"

typedef struct
{
  GPtrArray *places;  /* the names of the files that hold the maze. The first is the one that it is told */
  GPtrArray *outputs; /* files that it writes, in folders that only its author has */
  int n_arguments;    /* none, the maze's name, or also a name for its answer */
  GStrv lines;        /* to type in place of the maze, or NULL */
  MwTyping typing;

  gboolean is_guess;      /* it asks questions, and we do not know what our answers mean to it */
  gboolean ignores_input; /* it may read the maze from its standard input, but not as the maze */
} MwHandover;

/* The way that the @options give: unless they say otherwise, the first argument, the standard input and
 * maze.txt all at once. */
MwHandover *mw_handover_new (const MwProgramOptions *options);
MwHandover *mw_handover_copy (const MwHandover *handover);
void mw_handover_free (MwHandover *handover);

/* Types @lines, which may be NULL for the maze itself, and then Enter as often as it is asked for. */
void mw_handover_type (MwHandover *handover, const char *const *lines);

/* Prepares @process, which is zero, to run @program on the maze in @text. */
gboolean mw_handover_prepare (const MwHandover *handover, const MwProgram *program, GBytes *text,
                              MwProcess *process, GError **error);

/* Adds to @notes a translated sentence for each way in which it differs from what the options give. */
void mw_handover_describe (const MwHandover *handover, const MwProgram *program, GStrvBuilder *notes);

void mw_notes_add (GStrvBuilder *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwHandover, mw_handover_free)
