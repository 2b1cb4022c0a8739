#include "app/panels/mw-job-bar.h"

#include "app/mw-widgets.h"

#define REFRESH_MS 150

struct _MwJobBar
{
  GtkBox parent_instance;
  GtkWidget *label;
  GtkProgressBar *progress;
  const MwJobClass *class;
  gpointer owner;
  MwJob *job;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (MwJobBar, mw_job_bar, GTK_TYPE_BOX)

static void
stop (MwJobBar *self)
{
  g_clear_pointer (&self->job, mw_job_abandon);
  g_clear_handle_id (&self->timeout, g_source_remove);
}

void
mw_job_bar_cancel (MwJobBar *self)
{
  g_return_if_fail (self != NULL);

  stop (self);
  gtk_widget_unparent (GTK_WIDGET (self));
}

gboolean
mw_job_bar_is_running (GtkWidget *shelf, const MwJobClass *class)
{
  g_return_val_if_fail (shelf != NULL, FALSE);

  for (GtkWidget *bar = gtk_widget_get_first_child (shelf); bar != NULL;
       bar = gtk_widget_get_next_sibling (bar))
    if (MW_JOB_BAR (bar)->class == class)
      return TRUE;
  return FALSE;
}

void
mw_job_bar_cancel_all (GtkWidget *shelf, const MwJobClass *class)
{
  g_return_if_fail (shelf != NULL);

  for (GtkWidget *bar = gtk_widget_get_first_child (shelf), *next; bar != NULL; bar = next)
    {
      next = gtk_widget_get_next_sibling (bar);
      if (class == NULL || MW_JOB_BAR (bar)->class == class)
        mw_job_bar_cancel (MW_JOB_BAR (bar));
    }
}

static void
dispose (GObject *object)
{
  stop (MW_JOB_BAR (object));
  G_OBJECT_CLASS (mw_job_bar_parent_class)->dispose (object);
}

static void
mw_job_bar_init (MwJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_job_bar_class_init (MwJobBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-job-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwJobBar, label);
  gtk_widget_class_bind_template_child (widget_class, MwJobBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, mw_job_bar_cancel);
}

static gboolean
refresh (gpointer data)
{
  MwJobBar *self = data;
  double fraction = mw_job_get_fraction (self->job);

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  if (fraction < 0)
    gtk_progress_bar_pulse (self->progress);
  else
    gtk_progress_bar_set_fraction (self->progress, MIN (fraction, 1));
  return G_SOURCE_CONTINUE;
}

static void
finish (gpointer bar, gpointer data, const GError *error)
{
  MwJobBar *self = bar;
  const MwJobClass *class = self->class;
  gpointer owner = self->owner;

  self->job = NULL;
  mw_job_bar_cancel (self);
  class->done (owner, data, error);
}

MwJobBar *
mw_job_bar_start (GtkWidget *shelf, const char *title, const MwJobClass *class, gpointer owner, gpointer data)
{
  g_return_val_if_fail (class != NULL, NULL);

  MwJobBar *self = g_object_new (MW_TYPE_JOB_BAR, NULL);

  mw_label_set (self->label, title);
  self->class = class;
  self->owner = owner;
  self->job = mw_job_start (&(MwJobClass){ class->work, finish, class->free_data, class->keeps_priority },
                            self, data);
  self->timeout = g_timeout_add (REFRESH_MS, refresh, self);
  gtk_box_append (GTK_BOX (shelf), GTK_WIDGET (self));
  return self;
}
