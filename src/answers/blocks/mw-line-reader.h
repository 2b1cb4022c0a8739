/* Turning each line of an answer that is no part of a picture into events. */
#pragma once

#include "answers/blocks/mw-event.h"
#include "answers/blocks/mw-phrases.h"
#include "answers/mw-finding.h"
#include "io/mw-line.h"

typedef struct MwLineReader MwLineReader;

/* Borrows @phrases. */
MwLineReader *mw_line_reader_new (MwPhrases *phrases, const MwAnswerOptions *options, MwEventSink sink);
void mw_line_reader_free (MwLineReader *reader);

/* Whether the user wants @line passed over. */
gboolean mw_line_reader_ignores (const MwLineReader *reader, const MwLine *line);

/* @line must be terminated. */
void mw_line_reader_read (MwLineReader *reader, const MwLine *line);

/* What the latest heading says of a picture that comes now. It has then had its say. */
MwCalled mw_line_reader_take_heading (MwLineReader *reader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLineReader, mw_line_reader_free)
