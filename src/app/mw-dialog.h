/* A modal question or message. Every dialog of the application is one of these. */
#pragma once

#include <gtk/gtk.h>

#define MW_MAX_REPLIES 3

typedef struct
{
  const char *label;
  /* Called once the dialog is hidden, with its parent and its content. NULL only closes it. */
  void (*act) (gpointer parent, gpointer content);
  const char *tooltip; /* or NULL, to repeat the label */
} MwReply;

typedef struct
{
  const char *title;
  const char *heading; /* any of these three may be NULL */
  const char *body;
  GtkWidget *content;
  MwReply replies[MW_MAX_REPLIES]; /* the last is the default; Escape is none of them */
  gboolean focuses_content;
} MwQuestion;

#define MW_REPLY_CANCEL ((MwReply){ _ ("Cancel"), NULL, _ ("Change nothing") })
#define MW_REPLY_CLOSE ((MwReply){ _ ("Close"), NULL, _ ("Close this dialog") })

#define MW_TYPE_DIALOG (mw_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwDialog, mw_dialog, MW, DIALOG, GtkWindow)

/* Returns the dialog, which belongs to GTK. */
GObject *mw_dialog_ask (gpointer parent, const MwQuestion *question);

/* Says that what @title names has failed. @message is that of a GError. */
void mw_dialog_complain (gpointer parent, const char *title, const char *message);

/* Wraps long @content for a dialog. */
GtkWidget *mw_dialog_make_scrollable (GtkWidget *content, const char *name);
