import { PasswordSettings, ProfileSettings } from '@/components/settings/account-settings';
import { SecondFactor } from '@/components/settings/second-factor';
import { load } from '@/lib/actions/prefetch';
import { getAccount, getSetupState } from '@/lib/contracts/teams/accounts';

export const metadata = { title: 'Account' };

export default async function AccountPage() {
  const { hasPassword, secondFactor } = await load(getAccount, {});
  const { passwords, provider } = await load(getSetupState, {});
  return (
    <>
      <ProfileSettings />
      {passwords && hasPassword && (
        <>
          <PasswordSettings />
          <SecondFactor isOn={secondFactor} provider={provider} />
        </>
      )}
    </>
  );
}
