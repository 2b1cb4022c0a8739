/* The files that belong to a program: all those of a folder, or those round a main file. */
#pragma once

#include <glib.h>

typedef struct
{
  char *folder;
  GPtrArray *paths;  /* of the plain files and folders in it that are taken */
  gboolean is_whole; /* all of them belong to the program. Else they only lie beside it */
} MwProject;

/* Each is given a real path. */
MwProject mw_project_of_folder (const char *folder);

/* Sets *@name to the path of the file within the project. With @is_alone, it is all that there is. */
MwProject mw_project_of_file (const char *path, gboolean is_alone, char **name);

/* The one or the other, for any @path. It has no paths if there is nothing there. */
MwProject mw_project_find (const char *path, gboolean is_alone);

/* A checksum of the names and the contents of its files. */
char *mw_project_dup_fingerprint (const MwProject *project);
void mw_project_clear (MwProject *project);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwProject, mw_project_clear)
