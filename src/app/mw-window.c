/* The window's life, and the parts of it that belong to no smaller widget. */
#include "app/mw-comparison.h"
#include "app/mw-shortcuts.h"
#include "app/mw-window-private.h"
#include "model/mw-narration.h"

G_DEFINE_FINAL_TYPE (MwWindow, mw_window, GTK_TYPE_APPLICATION_WINDOW)

void
mw_window_focus_canvas (MwWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (mw_stage_get_canvas (self->stage)));
}

static void
show_prompt (MwWindow *self)
{
  const MwMaze *maze = mw_workspace_get_maze (self->workspace);
  const MwFinding *finding = mw_workspace_get_finding (self->workspace);
  MwMessage message = { .stays = TRUE };
  g_autofree char *text = NULL;

  if (finding != NULL)
    {
      g_autofree char *verdict = mw_narrate_finding (finding);

      text = g_strjoin (" · ", self->workspace->answer_name, verdict, NULL);
      message = (MwMessage){ .is_caution = finding->verdict != MW_VERDICT_VALID,
                             .stays = TRUE,
                             .button = _ ("Close Answer"),
                             .action = "win.close-answer" };
    }
  else if (!mw_maze_has_ends (maze))
    text = g_strdup (maze->start == MW_NO_CELL
                         ? _ ("Click a cell to place the start, or move the cursor there and press S.")
                         : _ ("Click a cell to place the goal, or move the cursor there and press G."));
  message.text = text;
  mw_notice_show (self->prompt_notice, &message);
}

static void
on_changed (MwWindow *self)
{
  const MwDocument *document = self->workspace->document;

  gtk_widget_set_visible (self->welcome, document == NULL);
  gtk_widget_set_visible (self->work, document != NULL);
  gtk_widget_set_visible (self->edit_bar, self->workspace->is_editing);
  if (document == NULL)
    return;

  g_autofree char *title =
      g_strdup_printf ("%s%s — Mazewalk", mw_document_is_modified (document) ? "• " : "", document->name);
  gtk_window_set_title (GTK_WINDOW (self), title);
  show_prompt (self);
}

static void
on_failed (MwWindow *self, const char *message)
{
  mw_dialog_complain (self, _ ("Cannot Change the Maze"), message);
}

static void
follow_animations (MwWindow *self)
{
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations",
                &self->workspace->player->glides, NULL);
}

static void
destroy (MwWindow *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
close_request (GtkWindow *window)
{
  mw_window_secure_edits (MW_WINDOW (window), destroy);
  return TRUE;
}

/* A window can outlive its closing, while something holds it. Its work must not. */
static void
unrealize (GtkWidget *widget)
{
  MwWindow *self = MW_WINDOW (widget);

  mw_window_store_settings (self);
  mw_job_bar_cancel_all (self->jobs, NULL);
  g_clear_object (&self->monitor);
  mw_player_unload (self->workspace->player);
  GTK_WIDGET_CLASS (mw_window_parent_class)->unrealize (widget);
}

static void
dispose (GObject *object)
{
  /* This disconnects every listener, so that none hears of the others being taken apart. */
  g_object_run_dispose (G_OBJECT (MW_WINDOW (object)->workspace));
  G_OBJECT_CLASS (mw_window_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  MwWindow *self = MW_WINDOW (object);

  g_clear_pointer (&self->loaded, mw_document_unref);
  g_clear_object (&self->folder);
  g_clear_object (&self->settings);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_window_parent_class)->finalize (object);
}

static void
mw_window_init (MwWindow *self)
{
  const GType parts[] = { MW_TYPE_TRANSPORT, MW_TYPE_NOTICE, MW_TYPE_STAGE, MW_TYPE_SIDE_PANEL,
                          MW_TYPE_STATUS_BAR };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->workspace = mw_workspace_new ();
  mw_window_restore_settings (self);
  mw_window_add_actions (self);
  mw_window_accept_drops (self);

  mw_transport_bind (self->transport, self->workspace);
  mw_stage_bind (self->stage, self->workspace);
  gtk_box_insert_child_after (GTK_BOX (self->work), mw_comparison_new (self->workspace),
                              gtk_widget_get_first_child (self->work));
  mw_side_panel_bind (self->side_panel, self->workspace);
  mw_status_bar_bind (self->status_bar, self->workspace);
  mw_listen (self->workspace, "changed", on_changed, self);
  mw_listen (self->workspace, "moved", mw_window_update_actions, self);
  mw_listen (self->workspace, "failed", on_failed, self);
  mw_listen (gtk_widget_get_settings (GTK_WIDGET (self)), "notify::gtk-enable-animations", follow_animations,
             self);
  follow_animations (self);
  mw_workspace_changed (self->workspace);
  gtk_window_set_focus (GTK_WINDOW (self), self->open_button);
}

static void
mw_window_class_init (MwWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  widget_class->unrealize = unrealize;
  GTK_WINDOW_CLASS (class)->close_request = close_request;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWindow, transport);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, edit_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, jobs);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, reload_notice);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, warning_notice);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, prompt_notice);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, welcome);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, work);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, side_panel);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, status_bar);
}

MwWindow *
mw_window_new (GtkApplication *application)
{
  MwWindow *self = g_object_new (MW_TYPE_WINDOW, "application", application, "show-menubar", TRUE, NULL);

  gtk_widget_add_controller (GTK_WIDGET (self),
                             mw_shortcuts_make_controller (gtk_application_get_menubar (application)));
  return self;
}

MwWorkspace *
mw_window_get_workspace (MwWindow *self)
{
  return self->workspace;
}
