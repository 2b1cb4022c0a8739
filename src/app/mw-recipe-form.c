#include "app/mw-recipe-form.h"

#include "app/mw-appearance.h"
#include "model/mw-narration.h"
#include "render/mw-painter.h"

/* A larger maze is previewed at this size, which the eye can still follow and which is made at once. */
#define PREVIEW_SIDE 125
#define PREVIEW_PIECE 10

struct _MwRecipeForm
{
  GtkBox parent_instance;
  GtkDropDown *generator;
  GtkWidget *rows;
  GtkWidget *columns;
  GtkWidget *seed;
  GtkWidget *loops;
  GtkDropDown *format;
  GtkCheckButton *unsolvable;
  GtkWidget *preview;
  GtkWidget *note;
  gboolean is_ready;
  MwMaze maze;
};

G_DEFINE_FINAL_TYPE (MwRecipeForm, mw_recipe_form, GTK_TYPE_BOX)

static int
get_number (GtkWidget *spin)
{
  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin));
}

static MwRecipe
get_recipe (MwRecipeForm *self)
{
  return (MwRecipe){ .generator = mw_generator_get (gtk_drop_down_get_selected (self->generator)),
                     .format = mw_format_get (gtk_drop_down_get_selected (self->format)),
                     .rows = get_number (self->rows),
                     .columns = get_number (self->columns),
                     .loops = get_number (self->loops),
                     .unsolvable = gtk_check_button_get_active (self->unsolvable) };
}

static void
on_change (MwRecipeForm *self)
{
  if (!self->is_ready)
    return;

  MwRecipe recipe = get_recipe (self);
  gboolean is_smaller = MAX (recipe.rows, recipe.columns) > PREVIEW_SIDE;
  g_autoptr (GError) error = NULL;

  recipe.rows = MIN (recipe.rows, PREVIEW_SIDE);
  recipe.columns = MIN (recipe.columns, PREVIEW_SIDE);
  mw_maze_clear (&self->maze);
  if (!mw_generate (&self->maze, &recipe, &(MwRandom){ get_number (self->seed) }, NULL, &error))
    {
      mw_maze_clear (&self->maze);
      mw_label_take (self->note, mw_narrate_message (error->message));
    }
  else
    mw_label_set (self->note, is_smaller ? _ ("A smaller maze of the same kind is shown.") : "");
  gtk_widget_queue_draw (self->preview);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MwRecipeForm *self = data;

  if (self->maze.grid == NULL)
    return;

  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  g_autoptr (MwPainter) painter = mw_painter_new ();
  MwScene scene = { &self->maze, mw_appearance_get_palette (GTK_WIDGET (area)) };
  MwPlacement placement =
      mw_viewport_place (&(MwViewport){ 0 }, self->maze.grid, width * factor, height * factor);

  cairo_scale (cr, 1.0 / factor, 1.0 / factor);
  mw_painter_paint (painter, &scene, &placement, (double) PREVIEW_PIECE * factor, cr);
}

static void
finalize (GObject *object)
{
  mw_maze_clear (&MW_RECIPE_FORM (object)->maze);
  G_OBJECT_CLASS (mw_recipe_form_parent_class)->finalize (object);
}

static void
mw_recipe_form_init (MwRecipeForm *self)
{
  g_autoptr (GtkStringList) generators = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) formats = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; mw_generator_get (i) != NULL; i++)
    gtk_string_list_append (generators, _ (mw_generator_get (i)->title));
  for (guint i = 0; mw_format_get (i) != NULL; i++)
    gtk_string_list_append (formats, mw_format_get (i)->id);
  gtk_drop_down_set_model (self->generator, G_LIST_MODEL (generators));
  gtk_drop_down_set_model (self->format, G_LIST_MODEL (formats));
  mw_widget_describe (GTK_WIDGET (self->generator), _ ("Algorithm"), _ ("How the passages are carved"));
  mw_widget_describe (GTK_WIDGET (self->format), _ ("Format"),
                      _ ("The format settles the rule and the ends"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
}

static void
mw_recipe_form_class_init (MwRecipeFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-recipe-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, generator);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, rows);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, columns);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, seed);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, loops);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, format);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, unsolvable);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, preview);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, note);
  gtk_widget_class_bind_template_callback (widget_class, on_change);
}

GtkWidget *
mw_recipe_form_new (const MwDocument *last)
{
  MwRecipeForm *self = g_object_new (MW_TYPE_RECIPE_FORM, NULL);
  MwRecipe recipe = last != NULL && last->recipe.generator != NULL ? last->recipe : MW_DEFAULT_RECIPE;

  for (guint i = 0; mw_generator_get (i) != NULL; i++)
    if (mw_generator_get (i) == recipe.generator)
      gtk_drop_down_set_selected (self->generator, i);
  for (guint i = 0; mw_format_get (i) != NULL; i++)
    if (mw_format_get (i) == recipe.format)
      gtk_drop_down_set_selected (self->format, i);
  mw_spin_button_set_up (self->rows, MW_MIN_GENERATED_SIDE, MW_MAX_SIDE, recipe.rows);
  mw_spin_button_set_up (self->columns, MW_MIN_GENERATED_SIDE, MW_MAX_SIDE, recipe.columns);
  mw_spin_button_set_up (self->seed, 0, G_MAXINT, g_random_int_range (1, 100000));
  mw_spin_button_set_up (self->loops, 0, 100, recipe.loops);
  gtk_check_button_set_active (self->unsolvable, recipe.unsolvable);
  self->is_ready = TRUE;
  on_change (self);
  return GTK_WIDGET (self);
}

MwDocument *
mw_recipe_form_dup_document (MwRecipeForm *self)
{
  GtkWidget *spins[] = { self->rows, self->columns, self->seed, self->loops };

  /* What has been typed counts, though the focus is still on it. */
  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spins[i]));

  MwRecipe recipe = get_recipe (self);
  return mw_document_new_for_recipe (&recipe, get_number (self->seed));
}
