/* The one strict format, for --exact: a line is "no path", or cells such as "1,0 1,1 2,1". */
#pragma once

#include "answers/blocks/mw-event.h"
#include "io/mw-line.h"

/* Sends the events of the terminated @line, or MW_TROUBLE_INEXACT. A long line may come in pieces: @is_first
 * says that this is not a later one. */
void mw_exact_read (const MwLine *line, gboolean is_first, const MwEventSink *sink);
