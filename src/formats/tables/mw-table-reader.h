/* The one way in which every table of symbols is read, whatever it is written in:
 *
 *     text → splitter → table → readings → evidence → a maze, or a question */
#pragma once

#include "formats/common/mw-reader.h"

/* Adds the mazes of the file to the reader, or its faults and proposals, and names its format. */
void mw_reader_read_tables (MwReader *reader);
