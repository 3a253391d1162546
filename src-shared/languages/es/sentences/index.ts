import type { Catalogue } from '../../catalogue';
import { advice } from './advice';
import { breaks } from './breaks';
import { facts } from './facts';
import { grounds } from './grounds';
import { locked } from './locked';

export const sentences: Catalogue['sentences'] = {
  ...facts,
  ...grounds,
  ...breaks,
  ...advice,
  ...locked,
};
