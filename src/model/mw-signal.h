/* How the parts of the model tell of their changes. */
#pragma once

#include <glib-object.h>

/* Calls `handler (listener, …)` on each @signal of @source, for as long as @listener lives. */
#define mw_listen(source, signal, handler, listener)                                                         \
  g_signal_connect_object (source, signal, G_CALLBACK (handler), listener, G_CONNECT_SWAPPED)

/* Gives the objects of @class a signal that has no arguments. */
static inline void
mw_class_add_signal (gpointer class, const char *name)
{
  g_signal_new (name, G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}
