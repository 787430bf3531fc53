/** Something that the host can put right. The command prints the message as one line, with no stack. */
export class StartError extends Error {}
