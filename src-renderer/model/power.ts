export type PowerState = 'off' | 'booting' | 'on';
