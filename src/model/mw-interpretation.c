/* Only what the user changes is named. The other symbols are left to the evidence, and so follow: making 0
 * the wall makes 1 the floor. */

#include "model/mw-interpretation.h"

#include "model/mw-job.h"
#include "model/mw-object.h"

struct _MwInterpretation
{
  GObject parent_instance;
  MwDocument *document;
  MwDocument *trial;
  MwReadOptions options;
  GListStore *symbols;
  guint lines[2];
  MwJob *job;          /* the trial that is under way, or NULL */
  gboolean is_showing; /* it is changing its own properties, and the user is not */
};

enum
{
  PROP_FIRST_LINE = 1,
  PROP_LAST_LINE,
  PROP_HAS_LINES,
  PROP_HAS_CHOICES,
  PROP_IS_READABLE
};

G_DEFINE_FINAL_TYPE (MwInterpretation, mw_interpretation, G_TYPE_OBJECT)

static void try_options (MwInterpretation *self);

static gboolean
has_choices (const MwInterpretation *self)
{
  g_auto (GStrv) words = mw_read_options_list (&self->options);

  return words[0] != NULL;
}

/* Takes away all options or, if @name is given, those that name it. */
static void
forget (MwReadOptions *options, const char *name)
{
  g_auto (GStrv) words = mw_read_options_list (options);

  *options = (MwReadOptions){ .has_rule = options->has_rule, .rule = options->rule, .maze = options->maze };
  for (GStrv word = words; name != NULL && *word != NULL; word += 2)
    if (g_ascii_strcasecmp (word[1], name) != 0)
      mw_read_options_add_all (options, (const char *[]){ word[0], word[1], NULL }, NULL);
}

/* The one other symbol that has @meaning; NULL if there is none, or several. */
static MwSymbolChoice *
find_only (MwInterpretation *self, MwMeaning meaning, const char *except)
{
  MwSymbolChoice *only = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->symbols)); i++)
    {
      g_autoptr (MwSymbolChoice) choice = g_list_model_get_item (G_LIST_MODEL (self->symbols), i);

      if (g_str_equal (mw_symbol_choice_get_name (choice), except)
          || mw_symbol_choice_get_meaning (choice) != meaning)
        continue;
      if (only != NULL)
        return NULL;
      only = choice;
    }
  return only;
}

void
mw_interpretation_choose (MwInterpretation *self, const char *name, MwMeaning meaning)
{
  g_return_if_fail (MW_IS_INTERPRETATION (self) && name != NULL);

  MwSymbolChoice *wall = find_only (self, MW_MEANING_WALL, name),
                 *floor = find_only (self, MW_MEANING_FLOOR, name);

  forget (&self->options, name);

  /* To make the floor a wall, or the wall a floor, is to exchange the two. */
  if (meaning == MW_MEANING_WALL && wall != NULL && floor == NULL)
    forget (&self->options, mw_symbol_choice_get_name (wall));
  if (meaning == MW_MEANING_FLOOR && wall == NULL && floor != NULL && *self->options.wall == '\0')
    {
      forget (&self->options, mw_symbol_choice_get_name (floor));
      mw_read_options_add (&self->options, "--wall", mw_symbol_choice_get_name (floor), NULL);
    }
  else if (meaning == MW_MEANING_COST)
    self->options.format = &mw_format_costs;
  else if (meaning != MW_MEANING_UNKNOWN)
    mw_read_options_add (&self->options, mw_meaning_get_option (meaning), name, NULL);
  try_options (self);
}

static void
on_chosen (MwInterpretation *self, GParamSpec *property, MwSymbolChoice *choice)
{
  if (!self->is_showing)
    mw_interpretation_choose (self, mw_symbol_choice_get_name (choice),
                              mw_symbol_choice_get_meaning (choice));
}

/* A PNG with one pixel a cell, or a format with characters of its own, gives no account of its wall and
 * floor. */
static void
count_ground (const MwMazeFile *file, MwAccount *account)
{
  const MwGrid *grid = mw_maze_file_get (file, 0)->grid;
  char wall[8] = { 0 }, floor[8] = { 0 };

  if (file->format->is_binary && !file->format->has_rooms)
    {
      g_strlcpy (wall, file->has_light_walls ? "light" : "dark", sizeof wall);
      g_strlcpy (floor, file->has_light_walls ? "dark" : "light", sizeof floor);
    }
  else
    {
      g_unichar_to_utf8 (file->wall, wall);
      g_unichar_to_utf8 (file->floor, floor);
    }
  if (*wall == '\0' || *floor == '\0')
    return;

  gsize open = mw_grid_count_open (grid);
  mw_account_add_symbol (account, wall, (gsize) grid->rows * grid->columns - open, MW_MEANING_WALL);
  mw_account_add_symbol (account, floor, open, MW_MEANING_FLOOR);
}

/* Returns whether the list has just these @symbols. If so, it now has their meanings too. */
static gboolean
update_meanings (MwInterpretation *self, const GArray *symbols)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->symbols)), found = 0;

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (MwSymbolChoice) choice = g_list_model_get_item (G_LIST_MODEL (self->symbols), i);

      for (guint j = 0; j < symbols->len; j++)
        {
          const MwSymbolCount *symbol = &g_array_index (symbols, MwSymbolCount, j);

          if (!g_str_equal (symbol->name, mw_symbol_choice_get_name (choice)))
            continue;
          mw_symbol_choice_set_meaning (choice, symbol->meaning);
          found++;
        }
    }
  return found == count && found == symbols->len;
}

static void
replace_symbols (MwInterpretation *self, const GArray *symbols)
{
  g_list_store_remove_all (self->symbols);
  for (guint i = 0; i < symbols->len; i++)
    {
      g_autoptr (MwSymbolChoice) choice = mw_symbol_choice_new (&g_array_index (symbols, MwSymbolCount, i));

      mw_listen (choice, "notify::selected", on_chosen, self);
      g_list_store_append (self->symbols, choice);
    }
}

static void
show_lines (MwInterpretation *self, guint64 first, guint64 last)
{
  g_object_set (self, "first-line", (guint) MIN (first, G_MAXINT), "last-line", (guint) MIN (last, G_MAXINT),
                NULL);
}

static void
show_trial (MwInterpretation *self, gboolean has_other_counts)
{
  MwAccount *account = &self->trial->diagnostics->account;
  /* A trial that fails may tell of no symbols, and the user must still be able to change one back. */
  gboolean tells_symbols = self->trial->file != NULL || account->first_line > 0
                           || (account->original != NULL && account->symbols->len > 0)
                           || self->trial == self->document;

  self->is_showing = TRUE;
  if (self->trial->file != NULL && account->symbols->len == 0)
    count_ground (self->trial->file, account);

  /* In other lines, or between other corners, the same symbols have other counts. */
  gboolean are_same = update_meanings (self, account->symbols);
  if (are_same ? has_other_counts : tells_symbols)
    replace_symbols (self, account->symbols);
  if (self->options.first_line > 0)
    show_lines (self, self->options.first_line, self->options.last_line);
  else if (account->first_line > 0)
    show_lines (self, account->first_line, account->last_line);
  self->is_showing = FALSE;
  g_object_notify (G_OBJECT (self), "is-readable");
  g_signal_emit_by_name (self, "tried");
}

static gboolean
load_trial (gpointer trial, const MwProgress *progress, GError **error)
{
  return mw_document_load (trial, progress);
}

/* Where the choices so far leave a question, the likeliest answer is shown, and so is taken. */
static gboolean
answer_question (MwInterpretation *self, const MwDocument *trial)
{
  const MwAccount *account = &trial->diagnostics->account;

  if (!account->is_question || account->offers->len == 0)
    return FALSE;
  mw_read_options_add_all (&self->options,
                           (const char *const *) g_array_index (account->offers, MwOffer, 0).options, NULL);
  try_options (self);
  return TRUE;
}

static void
finish_trial (gpointer owner, gpointer data, const GError *error)
{
  MwInterpretation *self = owner;
  MwDocument *trial = data;
  gboolean has_other_counts = trial->options.has_corners
                              || trial->options.first_line != self->trial->options.first_line
                              || trial->options.last_line != self->trial->options.last_line;

  self->job = NULL;
  if (has_choices (self) && answer_question (self, trial))
    return;
  mw_document_unref (self->trial);
  self->trial = mw_document_ref (trial);
  show_trial (self, has_other_counts);
}

static void
try_options (MwInterpretation *self)
{
  static const MwJobClass class = { load_trial, finish_trial, (GDestroyNotify) mw_document_unref };

  g_clear_pointer (&self->job, mw_job_abandon);
  self->job = mw_job_start (&class, self, mw_interpretation_dup_chosen (self, NULL));
  g_object_notify (G_OBJECT (self), "has-choices");
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  const MwInterpretation *self = MW_INTERPRETATION (object);
  const MwDocument *document = self->document;

  if (id == PROP_HAS_LINES)
    g_value_set_boolean (value,
                         document->diagnostics->account.original == NULL
                             && (document->file == NULL || document->diagnostics->account.first_line > 0));
  else if (id == PROP_HAS_CHOICES)
    g_value_set_boolean (value, has_choices (self));
  else if (id == PROP_IS_READABLE)
    g_value_set_boolean (value, self->trial->file != NULL);
  else
    g_value_set_uint (value, self->lines[id == PROP_LAST_LINE]);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  MwInterpretation *self = MW_INTERPRETATION (object);
  guint *line = &self->lines[id == PROP_LAST_LINE];

  if (*line == g_value_get_uint (value))
    return;
  *line = g_value_get_uint (value);
  if (self->is_showing)
    return;
  self->options.first_line = self->lines[0];
  self->options.last_line = MAX (self->lines[0], self->lines[1]);
  try_options (self);
}

static void
finalize (GObject *object)
{
  MwInterpretation *self = MW_INTERPRETATION (object);

  g_clear_pointer (&self->job, mw_job_abandon);
  mw_document_unref (self->document);
  mw_document_unref (self->trial);
  g_object_unref (self->symbols);
  G_OBJECT_CLASS (mw_interpretation_parent_class)->finalize (object);
}

static void
mw_interpretation_init (MwInterpretation *self)
{
  self->symbols = g_list_store_new (MW_TYPE_SYMBOL_CHOICE);
  self->lines[0] = self->lines[1] = 1;
}

static void
mw_interpretation_class_init (MwInterpretationClass *class)
{
  static const char *const names[] = { NULL,        "first-line",  "last-line",
                                       "has-lines", "has-choices", "is-readable" };
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  for (guint id = PROP_FIRST_LINE; id <= PROP_IS_READABLE; id++)
    g_object_class_install_property (
        object_class, id,
        id <= PROP_LAST_LINE ? g_param_spec_uint (names[id], NULL, NULL, 1, G_MAXINT, 1, G_PARAM_READWRITE)
                             : g_param_spec_boolean (names[id], NULL, NULL, FALSE, G_PARAM_READABLE));
  mw_class_add_signal (class, "tried");
}

MwInterpretation *
mw_interpretation_new (MwDocument *document)
{
  g_return_val_if_fail (document != NULL, NULL);

  MwInterpretation *self = g_object_new (MW_TYPE_INTERPRETATION, NULL);

  self->document = mw_document_ref (document);
  self->trial = mw_document_ref (document);
  self->options = document->options;
  show_trial (self, FALSE);
  answer_question (self, document);
  return self;
}

MwDocument *
mw_interpretation_get_document (MwInterpretation *self)
{
  g_return_val_if_fail (MW_IS_INTERPRETATION (self), NULL);

  return self->document;
}

MwDocument *
mw_interpretation_get_trial (MwInterpretation *self)
{
  g_return_val_if_fail (MW_IS_INTERPRETATION (self), NULL);

  return self->trial;
}

const MwOriginal *
mw_interpretation_get_original (MwInterpretation *self)
{
  g_return_val_if_fail (MW_IS_INTERPRETATION (self), NULL);

  const MwOriginal *tried = self->trial->diagnostics->account.original;

  return tried != NULL ? tried : self->document->diagnostics->account.original;
}

MwQuad
mw_interpretation_get_corners (MwInterpretation *self)
{
  g_return_val_if_fail (mw_interpretation_get_original (self) != NULL, (MwQuad){ 0 });

  const MwOriginal *original = mw_interpretation_get_original (self);
  MwQuad quad = self->options.has_corners ? self->options.corners : original->corners;
  MwArea area = mw_bitmap_get_area (original->image);

  for (MwPoint *at = quad.corners; at < quad.corners + MW_N_CORNERS; at++)
    *at = (MwPoint){ CLAMP (at->x, 0, area.end[MW_X]), CLAMP (at->y, 0, area.end[MW_Y]) };
  return quad;
}

void
mw_interpretation_set_corners (MwInterpretation *self, const MwQuad *corners)
{
  g_return_if_fail (MW_IS_INTERPRETATION (self) && corners != NULL);

  g_autofree char *text = mw_quad_to_string (corners);

  if (!mw_read_options_add (&self->options, "--corners", text, NULL))
    return;
  /* These were answers about another part of the picture. */
  self->options.format = NULL;
  self->options.start.count = self->options.goal.count = 0;
  try_options (self);
}

GListModel *
mw_interpretation_get_symbols (MwInterpretation *self)
{
  g_return_val_if_fail (MW_IS_INTERPRETATION (self), NULL);

  return G_LIST_MODEL (self->symbols);
}

void
mw_interpretation_reset (MwInterpretation *self)
{
  g_return_if_fail (MW_IS_INTERPRETATION (self));

  forget (&self->options, NULL);
  try_options (self);
}

MwDocument *
mw_interpretation_dup_chosen (MwInterpretation *self, const MwOffer *offer)
{
  g_return_val_if_fail (MW_IS_INTERPRETATION (self), NULL);

  MwDocument *chosen = mw_document_new_like (self->document);

  if (offer != NULL)
    mw_read_options_add_all (&chosen->options, (const char *const *) offer->options, NULL);
  else
    chosen->options = self->options;
  return chosen;
}
