/* Finding out how rows of text are cut into cells. */
#pragma once

#include "formats/splitters/mw-table.h"

/* What is known beforehand. */
typedef enum
{
  MW_CUTTING_ANY,
  MW_CUTTING_NARROW, /* one character is a cell, also where they all come in pairs */
  MW_CUTTING_FIELDS, /* cells have separators between them */
} MwCutting;

/* Gives @table its layout, its columns and the ends of its rows. A size among its facts is heeded. */
void mw_cutting_choose (MwTable *table, MwCutting cutting);

/* Whether @line reads like words, such as "Level 12". */
gboolean mw_line_is_prose (const MwLine *line);
