/* One symbol of a file, and what the user takes it for. */
#pragma once

#include <glib-object.h>

#include "io/mw-account.h"

/* Its property is "selected": an index into its choices. */
#define MW_TYPE_SYMBOL_CHOICE (mw_symbol_choice_get_type ())
G_DECLARE_FINAL_TYPE (MwSymbolChoice, mw_symbol_choice, MW, SYMBOL_CHOICE, GObject)

MwSymbolChoice *mw_symbol_choice_new (const MwSymbolCount *symbol);

/* As it would be typed. */
const char *mw_symbol_choice_get_name (MwSymbolChoice *self);

/* The cells that have it. */
gsize mw_symbol_choice_get_count (MwSymbolChoice *self);
MwMeaning mw_symbol_choice_get_meaning (MwSymbolChoice *self);
void mw_symbol_choice_set_meaning (MwSymbolChoice *self, MwMeaning meaning);

/* The meanings that it can have, translated. */
GStrv mw_symbol_choice_list (MwSymbolChoice *self);

/* A symbol as the window shows it: “#”, "Blank" or, if it is that of a picture, "Red". */
char *mw_symbol_describe (const char *name, gboolean is_colour);
