/* The lines of an answer as a terminal would have shown them, with room to look ahead. */
#pragma once

#include "io/mw-source.h"

typedef struct MwTranscript MwTranscript;

/* Borrows @source. */
MwTranscript *mw_transcript_new (MwSource *source, gboolean skips_empty_lines);
void mw_transcript_free (MwTranscript *transcript);

/* The line that has @ahead others before it, or NULL past the end. It is terminated, and stays valid
 * until it is dropped. */
const MwLine *mw_transcript_peek (MwTranscript *transcript, guint ahead);

/* Moves on by @count lines, which must have been peeked at. */
void mw_transcript_drop (MwTranscript *transcript, guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTranscript, mw_transcript_free)
