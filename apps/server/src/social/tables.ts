export interface SocialTables {
  invitation: {
    toId: string;
    roomId: string;
    fromId: string;
    roomName: string;
    game: string;
    sentAt: string;
  };
  /** One row at most. */
  notice: { text: string; postedAt: string };
}
