/* The runs of cells and of directions on one line. Structure alone finds them: the words beside a run only
 * tell it from other runs, and say what it is called. */
#pragma once

#include "answers/blocks/mw-event.h"
#include "answers/blocks/mw-phrases.h"

typedef struct
{
  MwPhrases *phrases;
  const MwEventSink *sink;
  const MwToken *begin;
  const MwToken *end;
  MwSays says;   /* of the whole line */
  MwEvent model; /* its line, what the heading above calls it, and whether there has been a break */
} MwMovesLine;

/* Sends the events of a line that has @n_cells cells and @n_moves moves. Returns whether there were any. */
gboolean mw_moves_line_read (MwMovesLine *line, guint n_cells, guint n_moves);

/* What words that say @says call the moves after them; @otherwise if nothing. */
MwCalled mw_says_get_called (MwSays says, MwCalled otherwise);
