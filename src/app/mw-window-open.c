/* Every way in which a maze comes into the window. They all end in load(), and the maze on screen is
 * replaced only once another has been read whole. */
#include "app/mw-fault-list.h"
#include "app/mw-recent.h"
#include "app/mw-recipe-form.h"
#include "app/mw-window-private.h"

typedef enum
{
  LOAD_AGAIN = 1 << 0,  /* it is the document on screen, so the solver and the view stay */
  LOAD_AGREED = 1 << 1, /* the user has been asked about unsaved edits already */
} LoadFlags;

typedef struct
{
  MwDocument *document;
  LoadFlags flags;
  guint revision; /* of the document on screen, when the load began */
} Load;

static void load (MwWindow *self, MwDocument *document, LoadFlags flags);

static guint
get_revision (const MwWindow *self)
{
  return self->workspace->document != NULL ? mw_history_get_revision (self->workspace->document->history) : 0;
}

static void
use_folder_of (MwWindow *self, const MwDocument *document)
{
  if (mw_document_get_path (document) == NULL)
    return;
  g_clear_object (&self->folder);
  self->folder = g_file_get_parent (document->location);
}

static void
on_file_changed (MwWindow *self)
{
  const MwDocument *document = self->workspace->document;
  g_autofree char *text = g_strdup_printf (_ ("“%s” has changed on disk."), document->name);

  g_autofree char *gone = g_strdup_printf (_ ("“%s” is no longer on disk."), document->name);

  if (!g_file_query_exists (document->location, NULL))
    mw_notice_show (self->reload_notice,
                    &(MwMessage){ gone, .button = _ ("Save As…"), .action = "win.save-as" });
  else if (!mw_document_is_outdated (document))
    mw_notice_hide (self->reload_notice);
  else
    mw_notice_show (self->reload_notice,
                    &(MwMessage){ text, .button = _ ("Reload"), .action = "win.reload" });
}

void
mw_window_adopt_file (MwWindow *self)
{
  const MwDocument *document = self->workspace->document;

  mw_notice_hide (self->reload_notice);
  g_clear_object (&self->monitor);
  use_folder_of (self, document);
  if (mw_document_get_path (document) == NULL)
    return;
  mw_recent_add (document->location);
  self->monitor = g_file_monitor_file (document->location, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    mw_listen (self->monitor, "changed", on_file_changed, self);
}

static void
show_loaded (MwWindow *self)
{
  g_autoptr (MwDocument) document = g_steal_pointer (&self->loaded);

  if (document == NULL)
    return;

  const GPtrArray *warnings = document->diagnostics->items;
  g_autofree char *first = warnings->len > 0 ? mw_fault_describe (warnings->pdata[0]) : NULL;

  mw_workspace_open (self->workspace, document, self->is_reloaded);
  if (!self->is_reloaded)
    mw_side_panel_scroll_to_top (self->side_panel);
  mw_window_adopt_file (self);
  mw_notice_show (self->warning_notice,
                  &(MwMessage){ first, .is_caution = TRUE,
                                .button = warnings->len > 1 ? _ ("All Warnings") : _ ("Details"),
                                .action = "win.warnings" });
  mw_window_focus_canvas (self);
}

static void
show_warnings (MwWindow *self)
{
  mw_dialog_ask (self, &(MwQuestion){ _ ("Warnings"), self->workspace->document->name,
                                      .content = mw_fault_list_new (self->workspace->document),
                                      .replies = { MW_REPLY_CLOSE } });
}

static void
open_chosen (gpointer self, GFile *file, const char *choice)
{
  load (self, mw_document_new_for_file (file), LOAD_AGREED);
}

static void
choose_file (MwWindow *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Open Maze"), self->folder, .chosen = open_chosen });
}

static void
ask_for_file (MwWindow *self)
{
  mw_window_secure_edits (self, choose_file);
}

static LoadFlags
get_flags (gpointer faults)
{
  return GPOINTER_TO_UINT (g_object_get_data (faults, "mw-load-flags"));
}

static void
choose_another (gpointer self, gpointer faults)
{
  use_folder_of (self, mw_fault_list_get_document (faults));
  (get_flags (faults) & LOAD_AGREED ? choose_file : ask_for_file) (self);
}

static void
use_marks (gpointer self, gpointer faults)
{
  load (self, mw_fault_list_dup_marked (faults), get_flags (faults));
}

static void
show_faults (MwWindow *self, const Load *failed)
{
  g_autofree char *heading = g_strdup_printf (_ ("“%s” cannot be opened"), failed->document->name);
  MwQuestion question = { _ ("Cannot Open Maze"), heading, .content = mw_fault_list_new (failed->document),
                          .replies = { MW_REPLY_CANCEL, [2] = { _ ("Choose Another File…"), choose_another,
                                                                _ ("Go back to the file chooser") } } };

  if (mw_diagnostics_are_about_marks (failed->document->diagnostics))
    question.replies[1] =
        (MwReply){ _ ("Use These Marks"), use_marks, _ ("Read the file again with this start and goal") };
  g_object_set_data (G_OBJECT (question.content), "mw-load-flags", GUINT_TO_POINTER (failed->flags));
  mw_dialog_ask (self, &question);
}

static gboolean
read_document (gpointer data, const MwProgress *progress, GError **error)
{
  return mw_document_load (((Load *) data)->document, progress);
}

static void
finish_load (gpointer owner, gpointer data, const GError *error)
{
  MwWindow *self = owner;
  const Load *done = data;

  if (done->document->file == NULL)
    {
      show_faults (self, done);
      return;
    }
  g_clear_pointer (&self->loaded, mw_document_unref);
  self->loaded = mw_document_ref (done->document);
  self->is_reloaded = (done->flags & LOAD_AGAIN) != 0;
  if ((done->flags & LOAD_AGREED) && done->revision == get_revision (self))
    show_loaded (self);
  else
    mw_window_secure_edits (self, show_loaded);
}

static void
free_load (gpointer data)
{
  mw_document_unref (((Load *) data)->document);
  g_free (data);
}

/* Takes over @document. */
static void
load (MwWindow *self, MwDocument *document, LoadFlags flags)
{
  static const MwJobClass class = { read_document, finish_load, free_load };
  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”"), document->name);
  Load *request = g_new (Load, 1);

  *request = (Load){ document, flags, get_revision (self) };
  mw_job_bar_cancel_all (self->jobs, &class);
  mw_job_bar_start (self->jobs, title, &class, self, request);
}

void
mw_window_open (MwWindow *self, GFile *file)
{
  load (self, mw_document_new_for_file (file), 0);
}

static void
open_uri (MwWindow *self, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  mw_window_open (self, file);
}

static void
open_sample (MwWindow *self, GVariant *name)
{
  g_autoptr (GFile) samples = g_file_new_for_uri ("resource://" MW_RESOURCES "/mazes");
  g_autoptr (GFile) file = g_file_resolve_relative_path (samples, g_variant_get_string (name, NULL));

  mw_window_open (self, file);
}

static void
read_again (MwWindow *self)
{
  load (self, mw_document_new_like (self->workspace->document), LOAD_AGAIN | LOAD_AGREED);
}

static void
reload (MwWindow *self)
{
  mw_window_secure_edits (self, read_again);
}

static void
read_with (MwWindow *self, GVariant *characters)
{
  g_autoptr (MwDocument) document = mw_document_new_like (self->workspace->document);
  MwReadOptions *options = &document->options;
  g_autoptr (GError) error = NULL;
  const char *wall, *open, *start, *goal;

  g_variant_get (characters, "(&s&s&s&s)", &wall, &open, &start, &goal);
  *options = (MwReadOptions){ .has_rule = options->has_rule,
                              .rule = options->rule,
                              .maze = self->workspace->index + 1 };
  if (mw_read_options_parse_characters (options, wall, open, &error)
      && mw_end_option_parse (&options->start, start, &error)
      && mw_end_option_parse (&options->goal, goal, &error))
    load (self, g_steal_pointer (&document), LOAD_AGAIN);
  else
    mw_dialog_complain (self, _ ("Cannot Open Maze"), error->message);
}

static void
create (gpointer self, gpointer form)
{
  load (self, mw_recipe_form_dup_document (form), 0);
}

static void
ask_for_recipe (MwWindow *self)
{
  mw_dialog_ask (
      self, &(MwQuestion){ _ ("New Maze"), .content = mw_recipe_form_new (self->workspace->document),
                           .replies = { MW_REPLY_CANCEL, { _ ("Create"), create, _ ("Make this maze") } } });
}

/* Takes what was dropped or pasted: a file, or the text of a maze. */
static gboolean
receive (MwWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    mw_window_open (self, g_value_get_object (value));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    load (self, mw_document_new_for_text (g_value_get_string (value)), 0);
  else
    return FALSE;
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_realized (GTK_WIDGET (self)) && (value == NULL || !receive (self, value)))
    mw_dialog_complain (self, _ ("Cannot Paste"), _ ("there is no text on the clipboard"));
}

static void
paste (MwWindow *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  gboolean has_file = gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING, G_PRIORITY_DEFAULT, NULL,
                                  on_pasted, g_object_ref (self));
}

void
mw_window_accept_drops (MwWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  mw_listen (target, "drop", receive, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

const MwWindowCommand mw_window_open_commands[] = {
  { "new", 0, ask_for_recipe },
  { "open", 0, ask_for_file },
  { "open-uri", 0, NULL, open_uri, "s" },
  { "open-sample", 0, NULL, open_sample, "s" },
  { "paste", 0, paste },
  { "reload", MW_NEEDS_FILE, reload },
  { "read-with", MW_NEEDS_MAZE, NULL, read_with, "(ssss)" },
  { "warnings", MW_NEEDS_MAZE, show_warnings },
  { NULL },
};
