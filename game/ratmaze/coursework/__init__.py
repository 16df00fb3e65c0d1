"""Setting and marking a course's work, without a window or a disk."""
