/* How the text of a row is cut into cells. No cell is stored: a row is cut whenever it is needed. */
#pragma once

#include "formats/cells/mw-symbol.h"
#include "io/mw-line.h"

typedef enum
{
  MW_CUT_LOOSE,    /* `#..#` or `# . . #`: each visible character is a cell */
  MW_CUT_NARROW,   /* `#  #`: so is each space */
  MW_CUT_SPACED,   /* `#     #`: every second character is a cell */
  MW_CUT_DOUBLED,  /* `##    ##`: two characters are a cell, or one that is as wide */
  MW_CUT_FIELDS,   /* `1,0,,12`: what lies between separators */
  MW_CUT_LITERALS, /* `1u, 'S', float('inf')`: what a list in a program has */
} MwCut;

typedef struct
{
  MwCut cut;
  char separator;       /* of fields; a space stands for any white space. Loose cells may have commas too */
  int indent;           /* the characters, or the fields, that are left out on the left */
  int last_field;       /* empty fields are left out from this column on; 0 keeps them all */
  int margin;           /* or just so many are, where an empty field can be a cell */
  gboolean has_escapes; /* the row is a string in a program */
} MwLayout;

/* How the rows of a picture with a blank floor end. */
typedef struct
{
  gboolean is_walled;        /* most end in the same character in the last column */
  gboolean has_marked_exit;  /* in that wall */
  gboolean is_double_spaced; /* an empty line follows every row */
} MwRowEnds;

/* One cell of a row. */
typedef struct
{
  MwSymbol symbol;
  guint32 offset; /* in the line, with any quotes */
  guint32 length;
  gboolean is_half; /* of a doubled cell, only one half is filled */
} MwPiece;

/* Enough to notice a row that is too long. */
#define MW_MAX_PIECES (MW_MAX_SIDE + 1)

/* Fills @pieces with the first cells of @line, up to @room of them, and returns how many. */
int mw_layout_cut (const MwLayout *layout, const MwLine *line, MwPiece *pieces, int room);

/* Whether a cell is known by its position. The floor is then blank, and a row may end early. */
static inline gboolean
mw_layout_is_by_position (const MwLayout *layout)
{
  return layout->cut >= MW_CUT_NARROW && layout->cut <= MW_CUT_DOUBLED;
}

/* The columns of text from one such cell to the next. */
static inline int
mw_layout_get_pitch (const MwLayout *layout)
{
  return layout->cut == MW_CUT_SPACED || layout->cut == MW_CUT_DOUBLED ? 2 : 1;
}

/* Whether the character from @at to @end takes two columns on a screen, as emoji do. */
gboolean mw_glyph_is_wide (const char *at, const char *end);
