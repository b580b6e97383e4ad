import type { Account, Review } from './types';

/** Gitea does not say which accounts are programs, so a name that says so counts too. */
const BOT_NAME = /(?:^|[-_.[])bot\]?$/i;

/** The verdicts that speak for a person other than the author. `bots` are the logins that the team has listed. */
export function independentReviews(
  reviews: Review[],
  author: Account,
  bots: readonly string[] = [],
): Review[] {
  const listed = new Set(bots.map((login) => login.toLowerCase()));
  const isBot = ({ isBot, login }: Account) =>
    isBot || BOT_NAME.test(login) || listed.has(login.toLowerCase());
  return reviews.filter(
    (review) => review.state !== 'dismissed' && review.author.id !== author.id && !isBot(review.author),
  );
}
