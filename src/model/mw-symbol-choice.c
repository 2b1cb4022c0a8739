#include "model/mw-symbol-choice.h"

#include <glib/gi18n.h>

#include "core/mw-cost.h"
#include "core/mw-text.h"
#include "model/mw-narration.h"
#include "model/mw-object.h"

/* Only a number can be a cost, so that comes last. */
static const struct
{
  MwMeaning meaning;
  const char *title;
} choices[] = {
  { MW_MEANING_UNKNOWN, N_ ("Not known") }, { MW_MEANING_WALL, N_ ("Wall") },
  { MW_MEANING_FLOOR, N_ ("Floor") },       { MW_MEANING_START, N_ ("Start") },
  { MW_MEANING_GOAL, N_ ("Goal") },         { MW_MEANING_COST, N_ ("Cost") },
};

struct _MwSymbolChoice
{
  GObject parent_instance;
  char *name;
  gsize count;
  guint selected;
};

G_DEFINE_FINAL_TYPE (MwSymbolChoice, mw_symbol_choice, G_TYPE_OBJECT)

char *
mw_symbol_describe (const char *name, gboolean is_colour)
{
  g_return_val_if_fail (name != NULL, NULL);

  g_autofree char *safe = mw_text_make_safe (name, -1);
  MwColour colour;

  if (is_colour && mw_colour_parse (&colour, name))
    {
      g_autofree char *word = mw_narrate_heading (_ (mw_colour_get_name (colour)));

      return *name == '#' ? g_strdup_printf ("%s (%s)", word, name) : g_steal_pointer (&word);
    }
  if (g_str_equal (name, "dark") || g_str_equal (name, "light"))
    return g_strdup (*name == 'd' ? _ ("Dark") : _ ("Light"));
  return g_str_equal (name, " ") ? g_strdup (_ ("Blank")) : g_strdup_printf (_ ("“%s”"), safe);
}

static void
finalize (GObject *object)
{
  g_free (MW_SYMBOL_CHOICE (object)->name);
  G_OBJECT_CLASS (mw_symbol_choice_parent_class)->finalize (object);
}

static void
mw_symbol_choice_init (MwSymbolChoice *self)
{
}

static void
mw_symbol_choice_class_init (MwSymbolChoiceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  mw_class_add_property (class, MwSymbolChoice, selected, "selected", G_TYPE_UINT);
}

MwSymbolChoice *
mw_symbol_choice_new (const MwSymbolCount *symbol)
{
  g_return_val_if_fail (symbol != NULL, NULL);

  MwSymbolChoice *self = g_object_new (MW_TYPE_SYMBOL_CHOICE, NULL);

  self->name = g_strdup (symbol->name);
  self->count = symbol->count;
  mw_symbol_choice_set_meaning (self, symbol->meaning);
  return self;
}

const char *
mw_symbol_choice_get_name (MwSymbolChoice *self)
{
  g_return_val_if_fail (MW_IS_SYMBOL_CHOICE (self), NULL);

  return self->name;
}

gsize
mw_symbol_choice_get_count (MwSymbolChoice *self)
{
  g_return_val_if_fail (MW_IS_SYMBOL_CHOICE (self), 0);

  return self->count;
}

MwMeaning
mw_symbol_choice_get_meaning (MwSymbolChoice *self)
{
  g_return_val_if_fail (MW_IS_SYMBOL_CHOICE (self), MW_MEANING_UNKNOWN);

  return self->selected < G_N_ELEMENTS (choices) ? choices[self->selected].meaning : MW_MEANING_UNKNOWN;
}

void
mw_symbol_choice_set_meaning (MwSymbolChoice *self, MwMeaning meaning)
{
  g_return_if_fail (MW_IS_SYMBOL_CHOICE (self));

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (choices[i].meaning == meaning)
      g_object_set (self, "selected", i, NULL);
}

GStrv
mw_symbol_choice_list (MwSymbolChoice *self)
{
  g_return_val_if_fail (MW_IS_SYMBOL_CHOICE (self), NULL);

  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();
  gboolean can_be_cost = g_ascii_isdigit (*self->name) && !g_str_equal (self->name, "0");

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    if (choices[i].meaning != MW_MEANING_COST || can_be_cost || i == self->selected)
      g_strv_builder_add (titles, _ (choices[i].title));
  return g_strv_builder_end (titles);
}
