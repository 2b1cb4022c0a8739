/* The window's life: it makes the workspace, and its template gives each widget the part that it shows. */

#include "app/mw-window.h"

#include "app/canvas/mw-canvas-input.h"
#include "app/commands/mw-actions.h"
#include "app/commands/mw-answer-commands.h"
#include "app/commands/mw-file-watch.h"
#include "app/commands/mw-open-commands.h"
#include "app/commands/mw-results-commands.h"
#include "app/commands/mw-save-commands.h"
#include "app/dialogs/mw-dialog.h"
#include "app/mw-layout.h"
#include "app/mw-settings.h"
#include "app/mw-shortcuts.h"
#include "app/panels/mw-algorithm-panel.h"
#include "app/panels/mw-answer-panel.h"
#include "app/panels/mw-caption.h"
#include "app/panels/mw-comparison.h"
#include "app/panels/mw-edit-bar.h"
#include "app/panels/mw-entry-list.h"
#include "app/panels/mw-info-bar.h"
#include "app/panels/mw-job-bar.h"
#include "app/panels/mw-legend-panel.h"
#include "app/panels/mw-prompt.h"
#include "app/panels/mw-puzzle-bar.h"
#include "app/panels/mw-start-page.h"
#include "app/panels/mw-status-bar.h"
#include "app/panels/mw-toolbar.h"
#include "app/panels/mw-transport.h"
#include "app/results/mw-results-view.h"
#include "app/results/mw-run-bar.h"
#include "render/mw-labels.h"

enum
{
  PROP_SHOWS_SIDE_PANEL = 1,
  PROP_SHOWS_PSEUDOCODE
};

G_DEFINE_FINAL_TYPE (MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW)

/* A class is called after its folder. */
static char *
name_results (MwResults *results)
{
  const MwSheet *sheet = mw_results_get_sheet (results);
  g_autofree char *folder = g_path_get_dirname (mw_results_get_path (results));
  g_autofree char *path = g_canonicalize_filename (
      sheet != NULL && sheet->class != NULL ? mw_typed_get (sheet->typed, "class") : folder, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return mw_results_is_for_mice (results) ? g_strdup (_ ("Mice")) : mw_file_dup_name (file);
}

static void
show_title (MwWindow *self)
{
  const MwDocument *document = mw_editor_get_document (self->editor);
  g_autofree char *name =
      self->shows_results && mw_results_get_path (self->results) != NULL ? name_results (self->results)
      : document != NULL ? g_strconcat (mw_document_is_modified (document) ? "• " : "", document->name, NULL)
                         : NULL;
  g_autofree char *title = name != NULL ? g_strconcat (name, " — Mazewalk", NULL) : g_strdup ("Mazewalk");

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, name != NULL ? name : title);
}

static void
on_failed (MwWindow *self, const char *message)
{
  mw_dialog_complain (self, _ ("Cannot Change the Maze"), message);
}

static void
destroy (MwWindow *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
secure_edits (MwWindow *self)
{
  mw_window_secure_edits (self, destroy);
}

static gboolean
close_request (GtkWindow *window)
{
  mw_window_secure_results (MW_WINDOW (window), secure_edits);
  return TRUE;
}

/* A window can outlive its closing, while something holds it. Its work must not. */
static void
unrealize (GtkWidget *widget)
{
  MwWindow *self = MW_WINDOW (widget);

  mw_job_bar_cancel_all (self->jobs, NULL);
  mw_file_watch_stop (self);
  g_clear_object (&self->answer_monitor);
  /* This disconnects every listener, so that none hears of the others being taken apart. */
  g_object_run_dispose (G_OBJECT (self->workspace));
  g_object_run_dispose (G_OBJECT (self->results));
  GTK_WIDGET_CLASS (mw_window_parent_class)->unrealize (widget);
}

static AdwFlap *
get_flap (MwWindow *self, guint id)
{
  return id == PROP_SHOWS_SIDE_PANEL ? self->side_flap : self->algorithm_flap;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  if (id <= PROP_SHOWS_PSEUDOCODE)
    g_value_set_boolean (value, adw_flap_get_reveal_flap (get_flap (MW_WINDOW (object), id)));
  else
    mw_object_get_field (object, id, value, property);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  if (id <= PROP_SHOWS_PSEUDOCODE)
    mw_layout_show_panel (MW_WINDOW (object), get_flap (MW_WINDOW (object), id), g_value_get_boolean (value));
  else
    mw_object_set_field (object, id, value, property);
}

static void
finalize (GObject *object)
{
  MwWindow *self = MW_WINDOW (object);

  g_clear_weak_pointer (&self->unsaved_question);
  g_clear_pointer (&self->loaded, mw_document_unref);
  g_clear_pointer (&self->handout, mw_export_unref);
  mw_submission_clear (&self->submission);
  g_clear_object (&self->folder);
  g_clear_object (&self->results_file);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (mw_window_parent_class)->finalize (object);
}

static void
mw_window_init (MwWindow *self)
{
  g_autoptr (MwWorkspace) workspace = mw_workspace_new ();
  g_autoptr (MwResults) results = g_object_new (MW_TYPE_RESULTS, NULL);

  g_object_set (self, "results", results, "workspace", workspace, "editor",
                mw_workspace_get_editor (workspace), "lineup", mw_workspace_get_lineup (workspace), "player",
                mw_workspace_get_player (workspace), "view", mw_workspace_get_view (workspace), "quiz",
                mw_workspace_get_quiz (workspace), NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->submission = MW_SUBMISSION;
  self->wants_pseudocode = self->wants_side_panel = TRUE;
  mw_settings_bind (self);
}

static void
mw_window_class_init (MwWindowClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  const GType children[] = { MW_TYPE_TOOLBAR,      MW_TYPE_EDIT_BAR,        MW_TYPE_INFO_BAR,
                             MW_TYPE_START_PAGE,   MW_TYPE_ENTRY_LIST,      MW_TYPE_COMPARISON,
                             MW_TYPE_LEGEND_PANEL, MW_TYPE_ALGORITHM_PANEL, MW_TYPE_ANSWER_PANEL,
                             MW_TYPE_PROMPT,       MW_TYPE_STAGE,           MW_TYPE_CAPTION,
                             MW_TYPE_TRANSPORT,    MW_TYPE_STATUS_BAR,      MW_TYPE_PUZZLE_BAR,
                             MW_TYPE_RESULTS_VIEW, MW_TYPE_RUN_BAR };

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  widget_class->unrealize = unrealize;
  GTK_WINDOW_CLASS (class)->close_request = close_request;

  g_object_class_install_property (
      object_class, PROP_SHOWS_SIDE_PANEL,
      g_param_spec_boolean ("shows-side-panel", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_object_class_install_property (
      object_class, PROP_SHOWS_PSEUDOCODE,
      g_param_spec_boolean ("shows-pseudocode", NULL, NULL, FALSE, G_PARAM_READWRITE));
  mw_class_add_property (class, MwWindow, workspace, "workspace", MW_TYPE_WORKSPACE);
  mw_class_add_property (class, MwWindow, editor, "editor", MW_TYPE_EDITOR);
  mw_class_add_property (class, MwWindow, lineup, "lineup", MW_TYPE_LINEUP);
  mw_class_add_property (class, MwWindow, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwWindow, view, "view", MW_TYPE_VIEW);
  mw_class_add_property (class, MwWindow, quiz, "quiz", MW_TYPE_QUIZ);
  mw_class_add_property (class, MwWindow, results, "results", MW_TYPE_RESULTS);
  mw_class_add_property (class, MwWindow, shows_results, "shows-results", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwWindow, wants_side_panel, "wants-side-panel", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwWindow, wants_pseudocode, "wants-pseudocode", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwWindow, wants_answer_panel, "wants-answer-panel", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwWindow, is_presenting, "is-presenting", G_TYPE_BOOLEAN);

  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    g_type_ensure (children[i]);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, side_flap);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, algorithm_flap);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, reload_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, warning_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, header);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, menu_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, view_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, jobs);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, start_page);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, results_view);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, maze_page);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, maze_bars);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, run_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, top);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, toolbar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, answer_panel);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, key);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, present_button);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, puzzle_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, transport);
}

MwWindow *
mw_window_new (GtkApplication *application)
{
  g_return_val_if_fail (GTK_IS_APPLICATION (application), NULL);

  MwWindow *self = g_object_new (MW_TYPE_WINDOW, "application", application, NULL);
  GMenuModel *menus = G_MENU_MODEL (gtk_application_get_menu_by_id (application, "menus"));

  mw_actions_add (self);
  for (guint lane = 0; lane < MW_MAX_LANES; lane++)
    mw_canvas_input_attach (mw_stage_get_canvas (MW_STAGE (self->stage), lane), lane, self->workspace);
  gtk_popover_menu_bar_set_menu_model (GTK_POPOVER_MENU_BAR (self->menu_bar), menus);
  gtk_widget_add_controller (GTK_WIDGET (self), mw_shortcuts_make_controller (menus));
  mw_layout_attach (self);
  mw_window_accept_drops (self);
  mw_window_attach_results (self);

  mw_listen (self->workspace, "review-outdated", mw_window_review_again, self);
  mw_listen (self->editor, "changed", show_title, self);
  mw_listen (self->editor, "failed", on_failed, self);
  mw_listen (self->editor, "changed", mw_actions_update, self);
  mw_listen (self->player, "stepped", mw_actions_update, self);
  mw_listen (self->view, "changed", mw_actions_update, self);
  mw_listen (self->results, "changed", show_title, self);
  mw_listen (self->results, "changed", mw_actions_update, self);
  g_signal_connect (self, "notify::shows-results", G_CALLBACK (show_title), NULL);
  g_signal_connect (self, "notify::shows-results", G_CALLBACK (mw_actions_update), NULL);
  g_object_bind_property (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", self->player,
                          "glides", G_BINDING_SYNC_CREATE);
  mw_actions_update (self);
  gtk_widget_child_focus (self->start_page, GTK_DIR_TAB_FORWARD);
  return self;
}

MwWorkspace *
mw_window_get_workspace (MwWindow *self)
{
  g_return_val_if_fail (MW_IS_WINDOW (self), NULL);

  return self->workspace;
}

MwResults *
mw_window_get_results (MwWindow *self)
{
  g_return_val_if_fail (MW_IS_WINDOW (self), NULL);

  return self->results;
}
