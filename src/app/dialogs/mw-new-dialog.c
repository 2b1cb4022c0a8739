#include "app/dialogs/mw-new-dialog.h"

#include "app/canvas/mw-thumbnail.h"
#include "app/dialogs/mw-dialog.h"
#include "model/mw-narration.h"

/* A larger maze is previewed at this size, which the eye can still follow and which is made at once. */
#define PREVIEW_CELLS 111
#define PREVIEW_PIXELS 236

struct _MwNewDialog
{
  AdwWindow parent_instance;
  MwCreateFunc create;
  AdwComboRow *generator;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkSpinButton *seed;
  GtkSpinButton *loops;
  AdwComboRow *format;
  GtkSwitch *unsolvable;
  GtkWidget *preview;
  GtkWidget *note;
  GtkWidget *create_button;
  GtkWidget *watch_button;
};

G_DEFINE_FINAL_TYPE (MwNewDialog, mw_new_dialog, ADW_TYPE_WINDOW)

static MwRecipe
get_recipe (const MwNewDialog *self)
{
  return (MwRecipe){ .generator = mw_generator_get (adw_combo_row_get_selected (self->generator)),
                     .rows = gtk_spin_button_get_value_as_int (self->rows),
                     .columns = gtk_spin_button_get_value_as_int (self->columns),
                     .loops = gtk_spin_button_get_value_as_int (self->loops),
                     .unsolvable = gtk_switch_get_active (self->unsolvable) };
}

static const MwFormat *
get_format (const MwNewDialog *self)
{
  return mw_format_get_written (adw_combo_row_get_selected (self->format));
}

static void
on_change (MwNewDialog *self)
{
  MwRecipe recipe = get_recipe (self);
  gboolean is_smaller = MAX (recipe.rows, recipe.columns) > PREVIEW_CELLS;
  MwRandom random = { gtk_spin_button_get_value_as_int (self->seed) };
  g_autoptr (GError) error = NULL;
  g_auto (MwMaze) maze = { 0 };
  gboolean is_made = mw_format_adapt_recipe (get_format (self), &recipe, &error);

  recipe.rows = MIN (recipe.rows, PREVIEW_CELLS);
  recipe.columns = MIN (recipe.columns, PREVIEW_CELLS);
  is_made = is_made && mw_format_generate (get_format (self), &maze, &recipe, &random, NULL, &error);
  mw_thumbnail_set_maze (MW_THUMBNAIL (self->preview), is_made ? &maze : NULL);
  gtk_widget_set_sensitive (self->create_button, is_made);
  gtk_widget_set_sensitive (self->watch_button, is_made);
  mw_widget_set_class (self->note, "error", !is_made);
  if (is_made)
    mw_label_set (self->note,
                  is_smaller ? _ ("A smaller maze of the same kind is shown.") : _ (recipe.generator->idea));
  else
    mw_label_take (self->note, mw_narrate_message (error->message));
}

static void
on_accept (MwNewDialog *self, GtkWidget *button)
{
  GtkSpinButton *spins[] = { self->rows, self->columns, self->seed, self->loops };

  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    mw_form_read_number (spins[i]);
  if (!gtk_widget_get_sensitive (button))
    return;

  MwRecipe recipe = get_recipe (self);
  self->create (
      gtk_window_get_transient_for (GTK_WINDOW (self)),
      mw_document_new_for_recipe (&recipe, get_format (self), gtk_spin_button_get_value_as_int (self->seed)),
      button == self->watch_button);
  gtk_window_destroy (GTK_WINDOW (self));
}

static GtkWidget *
make_form (MwNewDialog *self, const MwRecipe *recipe, const MwFormat *format)
{
  GtkWidget *form = mw_form_new ();
  g_autoptr (GtkStringList) generators = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) formats = gtk_string_list_new (NULL);

  self->generator = mw_form_add_choice (form, _ ("Algorithm"), _ ("How the passages are carved"), generators);
  self->rows = mw_form_add_number (form, _ ("Rows"), _ ("The height in cells"), MW_MIN_GENERATED_SIDE,
                                   MW_MAX_SIDE, recipe->rows);
  self->columns = mw_form_add_number (form, _ ("Columns"), _ ("The width in cells"), MW_MIN_GENERATED_SIDE,
                                      MW_MAX_SIDE, recipe->columns);
  self->seed = mw_form_add_number (form, _ ("Seed"), _ ("The same seed always gives the same maze"), 0,
                                   G_MAXINT, g_random_int_range (1, 100000));
  self->loops =
      mw_form_add_number (form, _ ("Loops (%)"), _ ("The share of dead ends to open"), 0, 100, recipe->loops);
  self->format =
      mw_form_add_choice (form, _ ("Format"), _ ("The format settles the rule and the ends"), formats);
  self->unsolvable =
      mw_form_add_switch (form, _ ("Leave no path"), _ ("Block the way from the start to the goal"));
  gtk_switch_set_active (self->unsolvable, recipe->unsolvable);
  for (guint i = 0; mw_generator_get (i) != NULL; i++)
    {
      gtk_string_list_append (generators, _ (mw_generator_get (i)->title));
      if (mw_generator_get (i) == recipe->generator)
        adw_combo_row_set_selected (self->generator, i);
    }
  for (guint i = 0; mw_format_get_written (i) != NULL; i++)
    {
      gtk_string_list_take (formats, mw_narrate_heading (_ (mw_format_get_written (i)->title)));
      if (mw_format_get_written (i) == format)
        adw_combo_row_set_selected (self->format, i);
    }
  gtk_widget_set_hexpand (form, TRUE);
  return form;
}

static GtkWidget *
make_button (MwNewDialog *self, const char *label, const char *tooltip, GCallback handler)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip, NULL);

  mw_listen (button, "clicked", handler, self);
  return button;
}

static GtkWidget *
make_preview (MwNewDialog *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                                 "hexpand", FALSE, NULL);

  self->preview = mw_box_add (box, mw_thumbnail_new (PREVIEW_PIXELS));
  self->note = mw_box_add (box, mw_paragraph_new ("", "secondary"));
  gtk_widget_set_vexpand (self->note, TRUE);
  self->watch_button =
      mw_box_add (box, make_button (self, _ ("Watch It Being Made"), _ ("Make this maze, step by step"),
                                    G_CALLBACK (on_accept)));
  return box;
}

static void
mw_new_dialog_init (MwNewDialog *self)
{
  gtk_window_set_default_size (GTK_WINDOW (self), 620, 456);
}

static void
mw_new_dialog_class_init (MwNewDialogClass *class)
{
}

void
mw_new_dialog_present (gpointer parent, const MwDocument *last, MwCreateFunc create)
{
  g_return_if_fail (create != NULL);

  MwNewDialog *self = g_object_new (MW_TYPE_NEW_DIALOG, NULL);
  gboolean has_recipe = last != NULL && last->recipe.generator != NULL;
  MwRecipe usual = { mw_generator_get (0), MW_USUAL_GENERATED_SIDE, MW_USUAL_GENERATED_SIDE };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18);
  AdwHeaderBar *header = mw_dialog_set_up_window (ADW_WINDOW (self), parent, _ ("New Maze"),
                                                  mw_scroller_new (box, _ ("New Maze")));

  self->create = create;
  gtk_widget_add_css_class (box, "padded");
  mw_box_add (box, make_form (self, has_recipe ? &last->recipe : &usual,
                              has_recipe ? last->recipe_format : &mw_format_entrance));
  mw_box_add (box, make_preview (self));
  self->create_button = make_button (self, _ ("Create"), _ ("Make this maze"), G_CALLBACK (on_accept));
  gtk_widget_add_css_class (self->create_button, "suggested-action");
  g_object_set (header, "show-start-title-buttons", FALSE, "show-end-title-buttons", FALSE, NULL);
  adw_header_bar_pack_start (
      header, make_button (self, _ ("Cancel"), _ ("Change nothing"), G_CALLBACK (gtk_window_close)));
  adw_header_bar_pack_end (header, self->create_button);

  gpointer numbers[] = { self->rows, self->columns, self->seed, self->loops };
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    mw_listen (numbers[i], "value-changed", on_change, self);
  mw_listen (self->generator, "notify::selected", on_change, self);
  mw_listen (self->format, "notify::selected", on_change, self);
  mw_listen (self->unsolvable, "notify::active", on_change, self);
  on_change (self);
  gtk_window_set_default_widget (GTK_WINDOW (self), self->create_button);
  gtk_window_set_focus (GTK_WINDOW (self), self->create_button);
  gtk_window_present (GTK_WINDOW (self));
}
