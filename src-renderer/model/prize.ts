/** Which loading picture and tune. A number is that of a tape of the course, counted from 1. */
export type Prize = number | 'vault' | 'podium';
