/* They all end in load(), and the maze on screen is replaced only once another has been read whole. */

#include "app/commands/mw-open-commands.h"

#include "app/commands/mw-answer-commands.h"
#include "app/commands/mw-file-watch.h"
#include "app/commands/mw-remembered.h"
#include "app/commands/mw-results-commands.h"
#include "app/commands/mw-save-commands.h"
#include "app/dialogs/mw-fault-list.h"
#include "app/dialogs/mw-new-dialog.h"
#include "app/dialogs/mw-reading-dialog.h"
#include "app/panels/mw-info-bar.h"
#include "app/panels/mw-job-bar.h"
#include "app/panels/mw-sample.h"
#include "model/mw-answer-review.h"
#include "model/results/mw-results-files.h"

typedef enum
{
  LOAD_AGAIN = 1 << 0,   /* it is the document on screen, so the solver and the view stay */
  LOAD_AGREED = 1 << 1,  /* the user has been asked about unsaved edits already */
  LOAD_WATCHED = 1 << 2, /* its generator is to be seen at work */
  LOAD_CHOSEN = 1 << 3,  /* the user has said how it is read, and that is to be remembered */
  LOAD_LESSON = 1 << 4,  /* it begins with the first solver of a course */
} LoadFlags;

typedef struct
{
  MwDocument *document;
  LoadFlags flags;
  guint revision;   /* of the document on screen, when the load began */
  guint edition;    /* of the editor, likewise */
  MwReview *review; /* of the same text as an answer to that document, or NULL */
} Load;

static void load (MwWindow *self, MwDocument *document, LoadFlags flags);

static guint
get_revision (const MwWindow *self)
{
  return mw_workspace_get_mode (self->workspace) != MW_MODE_EMPTY
             ? mw_history_get_revision (mw_editor_get_document (self->editor)->history)
             : 0;
}

static void
show_loaded (MwWindow *self)
{
  g_autoptr (MwDocument) document = g_steal_pointer (&self->loaded);

  if (document == NULL)
    return;

  const GPtrArray *warnings = document->diagnostics->items;
  /* The one warning about a round maze is that it is not square, which anyone can see. */
  guint needless = document->file->format == &mw_format_pixels && document->options.format == NULL;
  g_autofree char *first = warnings->len > needless ? mw_fault_describe (warnings->pdata[0]) : NULL;

  mw_editor_open (self->editor, document, (self->load_flags & LOAD_AGAIN) != 0);
  mw_file_watch_start (self);
  if (self->load_flags & LOAD_CHOSEN)
    mw_remembered_store (self->settings, document);
  mw_info_bar_show (self->warning_bar, GTK_MESSAGE_WARNING, first,
                    warnings->len > 1 ? _ ("All Warnings") : _ ("Details"), "win.warnings");
  if (self->load_flags & LOAD_WATCHED)
    {
      g_object_set (self->workspace, "is-carving", TRUE, NULL);
      mw_player_play (self->player);
    }
  else if (self->load_flags & LOAD_LESSON)
    {
      g_object_set (self->workspace, "is-comparing", FALSE, "solver", mw_solver_dfs.id, NULL);
      mw_info_bar_show (self->warning_bar, GTK_MESSAGE_INFO,
                        _ ("Press Play. Then try Breadth-first, Dijkstra and A*."), _ ("Compare the Four"),
                        "win.compare-searches");
    }
  /* An empty grid is there to be drawn on. */
  else if (document->recipe.generator != NULL && document->recipe.generator->traits & MW_TRAIT_LEAVES_OPEN)
    g_object_set (self->editor, "is-editing", TRUE, NULL);
  mw_window_focus_canvas (self);
}

static void
show_warnings (MwWindow *self)
{
  MwDocument *document = mw_editor_get_document (self->editor);

  mw_dialog_inform (self, _ ("Warnings"), document->name, NULL, mw_fault_list_new (document));
}

static void
load_file (MwWindow *self, GFile *file, LoadFlags flags)
{
  if (mw_results_can_open (g_file_peek_path (file)))
    {
      mw_window_open_results (self, g_file_peek_path (file));
      return;
    }

  MwDocument *document = mw_document_new_for_file (file);
  mw_remembered_recall (self->settings, document);
  load (self, document, flags);
}

static void
open_chosen (gpointer self, GFile *file, const char *choice)
{
  load_file (self, file, LOAD_AGREED);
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
get_flags (gpointer dialog)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (dialog), "mw-load-flags"));
}

static MwDocument *
get_faulty (AdwMessageDialog *dialog)
{
  return mw_fault_list_get_document (MW_FAULT_LIST (adw_message_dialog_get_extra_child (dialog)));
}

static void
choose_another (MwWindow *self, const char *reply, AdwMessageDialog *dialog)
{
  mw_window_use_folder_of (self, get_faulty (dialog));
  if (get_flags (dialog) & LOAD_AGREED)
    choose_file (self);
  else
    ask_for_file (self);
}

/* The user may have mended the file meanwhile. */
static void
try_again (MwWindow *self, const char *reply, AdwMessageDialog *dialog)
{
  load (self, mw_document_new_like (get_faulty (dialog)), get_flags (dialog));
}

static void
load_chosen (MwWindow *self, MwDocument *chosen, GtkWindow *dialog)
{
  load (self, mw_document_ref (chosen), get_flags (dialog) | LOAD_CHOSEN);
}

static void
ask_for_reading (MwWindow *self, MwDocument *document, LoadFlags flags)
{
  g_autoptr (MwInterpretation) interpretation = mw_interpretation_new (document);
  GtkWindow *dialog = mw_reading_dialog_new (GTK_WINDOW (self), interpretation,
                                             flags & LOAD_AGAIN ? mw_editor_get_index (self->editor) : 0);

  g_object_set_data (G_OBJECT (dialog), "mw-load-flags", GUINT_TO_POINTER (flags));
  mw_listen (dialog, "chosen", load_chosen, self);
  gtk_window_present (dialog);
}

static void
show_reading (MwWindow *self)
{
  ask_for_reading (self, mw_editor_get_document (self->editor), LOAD_AGAIN);
}

static void
read_otherwise (AdwMessageDialog *dialog)
{
  MwWindow *self = (MwWindow *) gtk_window_get_transient_for (GTK_WINDOW (dialog));

  ask_for_reading (self, get_faulty (dialog), get_flags (dialog));
  gtk_window_close (GTK_WINDOW (dialog));
}

/* A file that is missing, or is no text, has no symbols or lines to choose. */
static gboolean
has_other_readings (const MwDiagnostics *diagnostics)
{
  const MwDiagnostic *last =
      diagnostics->items->len > 0 ? diagnostics->items->pdata[diagnostics->items->len - 1] : NULL;

  return diagnostics->account.original != NULL || diagnostics->account.symbols->len > 0
         || diagnostics->account.offers->len > 0 || (last != NULL && last->line > 0);
}

static void
show_faults (MwWindow *self, const Load *failed)
{
  g_autofree char *heading = g_strdup_printf (_ ("“%s” cannot be opened"), failed->document->name);
  GtkWidget *faults = mw_fault_list_new (failed->document);
  AdwMessageDialog *dialog = mw_dialog_new (self, _ ("Cannot Open Maze"), heading, NULL, faults);

  if (has_other_readings (failed->document->diagnostics))
    mw_listen (mw_box_add (faults, gtk_button_new_with_label (_ ("Say How to Read It…"))), "clicked",
               read_otherwise, dialog);
  if (failed->document->location != NULL)
    mw_dialog_add_reply (dialog, "again", _ ("Try Again"), ADW_RESPONSE_DEFAULT, G_CALLBACK (try_again));
  mw_dialog_add_reply (dialog, "another", _ ("Choose Another File…"), ADW_RESPONSE_SUGGESTED,
                       G_CALLBACK (choose_another));
  g_object_set_data (G_OBJECT (dialog), "mw-load-flags", GUINT_TO_POINTER (failed->flags));
  gtk_window_present (GTK_WINDOW (dialog));
}

static gboolean
read_document (gpointer data, const MwProgress *progress, GError **error)
{
  const Load *request = data;
  gboolean is_maze = mw_document_load (request->document, progress);

  if (request->review != NULL)
    mw_answer_review_check (request->review, progress);
  return is_maze;
}

static void
finish_load (gpointer owner, gpointer data, const GError *error)
{
  MwWindow *self = owner;
  Load *done = data;

  if (done->review != NULL && done->edition == mw_editor_get_edition (self->editor)
      && (done->document->file != NULL ? done->review->is_plainly_answer : done->review->could_be_answer))
    {
      mw_window_show_review (self, g_steal_pointer (&done->review));
      return;
    }

  if (done->document->file == NULL)
    {
      const MwAccount *account = &done->document->diagnostics->account;

      if (account->is_question && account->offers->len > 0)
        ask_for_reading (self, done->document, done->flags);
      else
        show_faults (self, done);
      return;
    }
  g_clear_pointer (&self->loaded, mw_document_unref);
  self->loaded = mw_document_ref (done->document);
  self->load_flags = done->flags;
  if ((done->flags & LOAD_AGREED) && done->revision == get_revision (self))
    show_loaded (self);
  else
    mw_window_secure_edits (self, show_loaded);
}

static void
free_load (gpointer data)
{
  mw_document_unref (((Load *) data)->document);
  g_clear_pointer (&((Load *) data)->review, mw_review_free);
  g_free (data);
}

/* Takes over @document. */
static void
load (MwWindow *self, MwDocument *document, LoadFlags flags)
{
  static const MwJobClass class = { read_document, finish_load, free_load };
  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”"), document->name);
  Load *request = g_new (Load, 1);

  *request = (Load){ document, flags, get_revision (self), mw_editor_get_edition (self->editor),
                     flags & LOAD_AGAIN ? NULL : mw_window_suspect_answer (self, document) };
  mw_job_bar_cancel_all (self->jobs, &class);
  mw_job_bar_start (self->jobs, title, &class, self, request);
}

void
mw_window_open (MwWindow *self, GFile *file)
{
  g_return_if_fail (self != NULL);

  load_file (self, file, 0);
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
  g_autoptr (GFile) file = mw_sample_get_file (g_variant_get_string (name, NULL));

  mw_window_open (self, file);
}

static void
open_lesson (MwWindow *self)
{
  g_autoptr (GFile) file = mw_sample_get_file (MW_LESSON);

  load_file (self, file, LOAD_LESSON);
}

static void
read_again (MwWindow *self)
{
  const MwDocument *shown = mw_editor_get_document (self->editor);
  MwDocument *document = mw_document_new_like (shown);

  mw_document_forget_places (document, shown->version);
  load (self, document, LOAD_AGAIN | LOAD_AGREED);
}

static void
reload (MwWindow *self)
{
  mw_window_secure_edits (self, read_again);
}

static void
read_with (MwWindow *self, GVariant *characters)
{
  g_autoptr (MwDocument) document = mw_document_new_like (mw_editor_get_document (self->editor));
  MwReadOptions *options = &document->options;
  g_autoptr (GError) error = NULL;
  const char *wall, *open, *start, *goal;

  g_variant_get (characters, "(&s&s&s&s)", &wall, &open, &start, &goal);
  *options = (MwReadOptions){ .has_rule = options->has_rule,
                              .rule = options->rule,
                              .maze = mw_editor_get_index (self->editor) + 1 };
  if (mw_read_options_add_all (
          options, (const char *[]){ "--wall", wall, "--open", open, "--start", start, "--goal", goal, NULL },
          &error))
    load (self, g_steal_pointer (&document), LOAD_AGAIN);
  else
    mw_dialog_complain (self, _ ("Cannot Open Maze"), error->message);
}

static void
create (gpointer self, MwDocument *document, gboolean is_to_be_watched)
{
  load (self, document, is_to_be_watched ? LOAD_WATCHED : 0);
}

static void
ask_for_recipe (MwWindow *self)
{
  mw_new_dialog_present (self, mw_editor_get_document (self->editor), create);
}

static void
load_texture (MwWindow *self, GdkTexture *texture)
{
  /* Of the two types that GDK writes, this is the one that takes no time to compress. */
  g_autoptr (GBytes) bytes = gdk_texture_save_to_tiff_bytes (texture);

  load (self, mw_document_new_for_bytes (bytes), 0);
}

/* What lands on a table is added to that. Else the first file is opened. */
static void
receive_files (MwWindow *self, const GSList *files)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (const GSList *link = files; link != NULL; link = link->next)
    g_strv_builder_add_many (builder, g_file_peek_path (link->data), NULL);

  g_auto (GStrv) paths = g_strv_builder_end (builder);
  if (self->shows_results && *paths != NULL
      && mw_results_take_dropped (self->results, (const char *const *) paths))
    return;
  if (files != NULL)
    mw_window_open (self, files->data);
}

/* Takes what was dropped or pasted: files, a picture, or a text. */
static gboolean
receive (MwWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) && g_value_get_boxed (value) != NULL)
    receive_files (self, g_value_get_boxed (value));
  else if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    receive_files (self, &(GSList){ g_value_get_object (value) });
  else if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE) && g_value_get_object (value) != NULL)
    load_texture (self, g_value_get_object (value));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    load (self, mw_document_new_for_text (g_value_get_string (value)), 0);
  else
    return FALSE;
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  G_GNUC_UNUSED g_autoptr (GObject) held = data;
  MwWindow *self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_realized (GTK_WIDGET (self)) && (value == NULL || !receive (self, value)))
    mw_dialog_complain (self, _ ("Cannot Paste"), _ ("there is no text or picture on the clipboard"));
}

static void
paste (MwWindow *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  /* A spreadsheet offers its cells as a picture too. */
  gboolean is_picture = gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE)
                        && !gdk_content_formats_contain_mime_type (formats, "text/plain;charset=utf-8")
                        && !gdk_content_formats_contain_mime_type (formats, "text/plain");

  gdk_clipboard_read_value_async (clipboard,
                                  gdk_content_formats_contain_gtype (formats, G_TYPE_FILE) ? G_TYPE_FILE
                                  : is_picture                                             ? GDK_TYPE_TEXTURE
                                                                                           : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (self));
}

void
mw_window_accept_drops (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_FILE, GDK_TYPE_TEXTURE, G_TYPE_STRING };

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  mw_listen (target, "drop", receive, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

const MwWindowCommand mw_window_open_commands[] = {
  { "new", 0, ask_for_recipe },
  { "open", 0, ask_for_file },
  { "open-uri", 0, NULL, open_uri, "s" },
  { "open-sample", 0, NULL, open_sample, "s" },
  { "lesson", 0, open_lesson },
  { "paste", 0, paste },
  { "reload", MW_NEEDS_FILE, reload },
  { "read-with", MW_NEEDS_MAZE, NULL, read_with, "(ssss)" },
  { "reading", MW_NEEDS_MAZE, show_reading },
  { "warnings", MW_NEEDS_MAZE, show_warnings },
  { NULL },
};
