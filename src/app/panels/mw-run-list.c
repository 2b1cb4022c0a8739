#include "app/panels/mw-run-list.h"

#include "app/panels/mw-blank-list.h"
#include "model/mw-workspace.h"

#define N_FIGURES 4

struct _MwRunList
{
  GtkBox parent_instance;

  MwWorkspace *workspace;
  MwPlayer *player;
  GtkWidget *headings;
  GtkNoSelection *runs;
  guint best; /* the index of the best run, or G_MAXUINT */
};

G_DEFINE_FINAL_TYPE (MwRunList, mw_run_list, GTK_TYPE_BOX)

static const MwMouseRun *
get_run (const MwRunList *self, guint index)
{
  const MwReview *review = mw_workspace_get_review (self->workspace);

  return review != NULL && index < review->runs->len ? &g_array_index (review->runs, MwMouseRun, index)
                                                     : NULL;
}

static GtkWidget *
add_labels (GtkWidget *row)
{
  for (int i = 0; i < N_FIGURES; i++)
    g_object_set (mw_box_add (row, mw_label_new ("", NULL)), "xalign", i > 0 ? 1.0 : 0.0, "ellipsize",
                  PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand", TRUE, NULL);
  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  return row;
}

/* Takes over the @texts. */
static void
fill_labels (GtkWidget *row, char **texts)
{
  for (GtkWidget *label = gtk_widget_get_first_child (row); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    mw_label_take (label, *texts++);
}

static void
set_up_row (MwRunList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, add_labels (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0)));
}

static void
fill_row (MwRunList *self, GtkListItem *item)
{
  guint index = gtk_list_item_get_position (item);
  const MwMouseRun *run = get_run (self, index);

  if (run == NULL)
    return;
  fill_labels (gtk_list_item_get_child (item),
               (char *[N_FIGURES]){ g_strdup_printf (index == self->best ? _ ("%u, best") : "%u", index + 1),
                                    g_strdup_printf ("%g", run->effort.distance),
                                    g_strdup_printf ("%g", run->effort.turns),
                                    run->has_reached ? g_strdup_printf ("%g", mw_effort_weigh (run->effort))
                                                     : g_strdup (_ ("no goal")) });
  mw_widget_set_class (gtk_list_item_get_child (item), "result", index == self->best);
}

static void
go_to_run (MwRunList *self, guint index)
{
  mw_player_seek (self->player, get_run (self, index)->last_step);
}

static void
on_changed (MwRunList *self)
{
  guint count = 0;

  self->best = G_MAXUINT;
  for (const MwMouseRun *run; (run = get_run (self, count)) != NULL; count++)
    if (run->has_reached
        && (self->best == G_MAXUINT
            || mw_effort_weigh (run->effort) < mw_effort_weigh (get_run (self, self->best)->effort)))
      self->best = count;

  g_autoptr (GListModel) rows = mw_blank_list_new (count);
  gtk_no_selection_set_model (self->runs, rows);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

static void
mw_run_list_init (MwRunList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_labels (add_labels (self->headings),
               (char *[N_FIGURES]){ g_strdup (_ ("Run")), g_strdup (_ ("Distance")), g_strdup (_ ("Turns")),
                                    g_strdup (_ ("Result")) });
}

static void
mw_run_list_class_init (MwRunListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwRunList, workspace, "workspace", MW_TYPE_WORKSPACE);
  mw_class_add_property (class, MwRunList, player, "player", MW_TYPE_PLAYER);
  mw_class_listen (class, "workspace", "changed", on_changed);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-run-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRunList, headings);
  gtk_widget_class_bind_template_child (widget_class, MwRunList, runs);
  gtk_widget_class_bind_template_callback (widget_class, go_to_run);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, fill_row);
}
