/* What the characters of a picture mean, and how a line becomes a row of cells. */
#pragma once

#include "core/mw-grid.h"
#include "io/mw-line.h"

typedef enum
{
  MW_SYMBOL_UNKNOWN,
  MW_SYMBOL_SPACING,
  MW_SYMBOL_WALL,
  MW_SYMBOL_OPEN,
  MW_SYMBOL_START,
  MW_SYMBOL_GOAL,
} MwSymbol;

#define MW_MAX_WIDE_SYMBOLS 16

typedef struct
{
  guint8 ascii[128]; /* MwSymbol */
  struct
  {
    gunichar character;
    MwSymbol symbol;
  } wide[MW_MAX_WIDE_SYMBOLS];
  int n_wide;
  gunichar wall;  /* the usual wall and */
  gunichar floor; /* floor: long stretches of just these two are read 16 at a time */

  /* Where spaces are cells, a cell is known by its position: `indent`, then every `pitch` characters.
   * A pitch of 0 means that separators are only spacing. */
  int indent;
  int pitch;
} MwAlphabet;

/* A character of a row that is not plain wall or floor. */
typedef struct
{
  gsize offset;
  int column;
  MwSymbol symbol; /* MW_SYMBOL_SPACING for one that stands where only spacing may */
} MwRowMark;

typedef struct
{
  int length;                         /* in cells; counting stops just past MW_MAX_SIDE */
  int plain;                          /* the visible characters that are wall or floor, */
  int known;                          /* those that are any kind of cell, */
  int visible;                        /* and all of them */
  guint32 letters;                    /* a bit for each letter that is wall or floor, from A up */
  GArray *marks;                      /* of MwRowMark */
  guint64 bits[MW_MAX_SIDE / 64 + 2]; /* as in a grid; undefined past `length` */
} MwRow;

/* An alphabet in which separators are spacing, and nothing else has a meaning yet. */
MwAlphabet mw_alphabet_new (void);

/* A letter gets its meaning in both cases. NULL and 0 are ignored. */
void mw_alphabet_define (MwAlphabet *alphabet, gunichar character, MwSymbol symbol);
void mw_alphabet_define_all (MwAlphabet *alphabet, const char *characters, MwSymbol symbol);

/* Takes its meaning from every character that has @symbol. */
void mw_alphabet_forget (MwAlphabet *alphabet, MwSymbol symbol);
MwSymbol mw_alphabet_look_up (const MwAlphabet *alphabet, gunichar character);

MwRow *mw_row_new (void);
void mw_row_free (MwRow *row);
void mw_row_scan (MwRow *row, const MwAlphabet *alphabet, const MwLine *line);

/* Whether the line that was scanned looks like a row, and so must never be skipped as other text. */
gboolean mw_row_is_plausible (const MwRow *row);

/* Whether @character, at @position of its line, is a cell and not spacing. */
gboolean mw_alphabet_is_cell (const MwAlphabet *alphabet, gunichar character, int position);

/* The offset in @line of the cell in @column, or the end of the line. */
gsize mw_alphabet_find_cell (const MwAlphabet *alphabet, const MwLine *line, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRow, mw_row_free)
